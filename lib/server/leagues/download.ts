import type { LeagueRow } from "@/lib/api/league";
import { t as leagues } from "@/lib/messages/en/leagues";
import type { Language } from "@/lib/messages/languages";
import { db } from "@/lib/server/db/client";
import { csvFile } from "@/lib/server/http/csv";
import { translate } from "@/lib/server/translations";
import { asOwner, findLeague } from "./leagues";
import { tableOf, type TableQuery } from "./tables";

/**
 * The name comes first. A spreadsheet that splits at semicolons heeds only a quote that opens the
 * line, and would otherwise make a formula of what follows a semicolon in a name.
 */
const COLUMNS = [
  ["member", ({ name }) => name],
  ["place", ({ place }) => place],
  ["score", ({ score }) => score],
  ["moves", ({ moves }) => moves],
  // "4:05" would be read as a time of day.
  ["seconds", ({ timeMs }) => Math.floor(timeMs / 1000)],
  ["hints-taken", ({ hints }) => hints],
  ["wins", ({ wins }) => wins],
  ["played", ({ played }) => played],
] as const satisfies [string, (row: LeagueRow) => unknown][];

export async function tableAsCsv(
  code: string,
  ownerId: string | undefined,
  query: TableQuery,
  language: Language,
): Promise<Response> {
  const league = asOwner(await findLeague(await db(), code, ownerId), ownerId);
  const { from, to, rows } = await tableOf(league, ownerId, query);
  const t = translate(leagues, language);
  return csvFile([league.name, ...new Set([from, to])].join(" "), [
    COLUMNS.map(([heading]) => t(heading)),
    ...rows.map((row) => COLUMNS.map(([, cellOf]) => cellOf(row))),
  ]);
}
