import * as z from "zod/mini";
import { type GamesPage, PAGE_BYTES, PAGE_GAMES, type Receipt } from "@/lib/api/sync";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { parseFiledGame } from "@/lib/game/historyFile";
import { MAX_ACTIONS, MAX_LOG_BYTES } from "@/lib/game/log";
import { NO_PAR, type Par, parOf } from "@/lib/game/par";
import { t } from "@/lib/messages/en/accountProblems";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { asRefereed } from "@/lib/server/races/logs";
import { Refusal } from "@/lib/server/refusal";
import { dailyGamesOf, fileable } from "@/lib/server/results/results";
import { lockAccount, readAccount } from "./accounts";
import { accountQuerySchema, requireSession } from "./sessions";

export const MAX_ACCOUNT_BYTES = 500_000_000;

const START = "0";
/** The position and the id of the last game that the device has. */
const CURSOR = /^(0|[1-9]\d{0,8}\.[\da-f-]{36})$/i;

export const syncQuerySchema = z.extend(accountQuerySchema, {
  cursor: z._default(
    z.string().check(z.regex(CURSOR, { error: "must come from an earlier answer" })),
    START,
  ),
});
export type SyncQuery = z.infer<typeof syncQuerySchema>;

interface StoredGame extends Par {
  readonly id: string;
  /** As JSON. */
  readonly log: string;
}

interface PlacedGame extends StoredGame {
  readonly position: number;
}

export async function sendGames(request: Request, query: SyncQuery): Promise<GamesPage> {
  const { accountId, position } = await startingPoint(request, query);
  const games = await gamesAfter(await db(), accountId, position);
  const { lastPosition } = await readAccount(await db(), accountId);
  const last = games.at(-1);
  return {
    games: games.map(fileable),
    cursor: last ? cursorAt(last) : query.cursor,
    more: (last?.position ?? position) < lastPosition,
  };
}

export async function receiveGames(
  request: Request,
  query: SyncQuery,
  sent: readonly unknown[],
): Promise<Receipt> {
  const { accountId, position } = await startingPoint(request, query);
  const checked = await Promise.all(sent.map(verify));
  const games = checked.flatMap((game) => (game.ok ? game.value : []));
  const added = await transaction(async (tx) => {
    const appended = await appendGames(tx, accountId, games);
    if (appended.length > 0) await requireRoom(tx, accountId);
    return appended;
  });
  return {
    added: added.length,
    known: games.length - added.length,
    refused: checked.flatMap((game, index) =>
      game.ok ? [] : { index, detail: game.error, fault: game.fault },
    ),
    cursor: added[0]?.position === position + 1 ? cursorAt(added.at(-1)!) : query.cursor,
  };
}

export async function requireRoom(tx: Queries, accountId: string): Promise<void> {
  if ((await readAccount(tx, accountId)).storedBytes <= MAX_ACCOUNT_BYTES) return;
  const megabytes = MAX_ACCOUNT_BYTES / 1e6;
  throw new Refusal(409, "account-full", t.phrase("account-full", { megabytes }));
}

export async function fileResult(accountId: string, id: string): Promise<void> {
  await transaction(async (tx) => appendGames(tx, accountId, await dailyGamesOf(tx, { id })));
}

async function verify(sent: unknown): Promise<Checked<StoredGame>> {
  const game = parseFiledGame(sent);
  if (!game.ok) return game;
  const { log, par } = game.value;
  const text = JSON.stringify(await asRefereed(log));
  if (Buffer.byteLength(text) > MAX_LOG_BYTES) {
    return refused(t.phrase("log-too-large", { limit: MAX_LOG_BYTES }), t);
  }
  return ok({ id: log.id, log: text, ...((par ?? 0) <= MAX_ACTIONS ? parOf(game.value) : NO_PAR) });
}

/** After a restore from a backup, a cursor names a game that is not there, and sync starts over. */
export async function startingPoint(
  request: Request,
  { cursor, account }: SyncQuery,
  among: "games" | "attempts" = "games",
): Promise<{ accountId: string; position: number }> {
  const { accountId } = await requireSession(request, account);
  const [digits, id] = cursor.split(".");
  const place = { accountId, position: Number(digits) };
  if (cursor === START) return place;
  const [{ syncedGame, syncedAttempt }, where] = [await db(), { ...place, id }];
  if (await (among === "games" ? syncedGame.count({ where }) : syncedAttempt.count({ where })))
    return place;
  throw new Refusal(409, "stale-cursor", t.phrase("stale-cursor"));
}

export function cursorAt({ position, id }: Pick<PlacedGame, "position" | "id">): string {
  return `${position}.${id}`;
}

/**
 * Adds the games that are new, and returns them. A finished log never changes, so the first copy
 * stands. The lock makes positions commit in order, or a reader could pass over one for ever.
 */
export async function appendGames(
  tx: Queries,
  accountId: string,
  games: readonly StoredGame[],
): Promise<PlacedGame[]> {
  const { lastPosition } = await lockAccount(tx, accountId);
  const stored = await tx.syncedGame.findMany({
    where: { accountId, id: { in: games.map(({ id }) => id) } },
    select: { id: true },
  });
  const known = new Set(stored.map(({ id }) => id));
  const added: PlacedGame[] = [];
  for (const { id, log, ...rest } of games) {
    const position = lastPosition + added.length + 1;
    if (!known.has(id)) added.push({ id, log, ...parOf(rest), position });
    known.add(id);
  }
  if (added.length === 0) return added;

  await tx.syncedGame.createMany({ data: added.map((game) => ({ ...game, accountId })) });
  const bytes = added.reduce((sum, { log }) => sum + Buffer.byteLength(log), 0);
  await tx.account.update({
    where: { playerId: accountId },
    data: { lastPosition: { increment: added.length }, storedBytes: { increment: bytes } },
  });
  return added;
}

/**
 * One page of the games after a position. It has at least one, if there is any. The database sums
 * their sizes, so that those over the page's limit are never fetched.
 */
export function gamesAfter(
  queries: Queries,
  accountId: string,
  position: number,
): Promise<PlacedGame[]> {
  return queries.$queryRaw<PlacedGame[]>`
    SELECT id, log, par, "parProven", position FROM (
      SELECT *, sum(octet_length(log)) OVER (ORDER BY position) AS bytes FROM "SyncedGame"
      WHERE "accountId" = ${accountId}
        AND position BETWEEN ${position + 1} AND ${position + PAGE_GAMES}) page
    WHERE bytes <= ${PAGE_BYTES} OR position = ${position + 1}
    ORDER BY position`;
}
