import { HIDDEN_NAME } from "@/lib/api/hiddenName";
import { db, transaction } from "./db/client";
import { forgetPages } from "./leaderboard/pages";
import { idAtRank } from "./leaderboard/ranking";
import { skeleton } from "./players/names";
import { Refusal } from "./refusal";

export interface NameChange {
  readonly name: string;
  readonly players: number;
  readonly results: number;
}

/** A result by its log's id, or by its rank on a day's leaderboard sorted by score. */
type ResultChoice = { readonly id: string } | { readonly date: string; readonly rank: number };

export interface ResultSummary {
  readonly id: string;
  readonly date: string;
  readonly name: string;
  readonly score: number;
}

const SUMMARY = { id: true, date: true, name: true, score: true } as const;

/** Hides a name wherever it shows, on closed leaderboards too, and keeps anybody from taking it. */
export async function setNameHidden(typed: string, hidden: boolean): Promise<NameChange> {
  const name = typed.trim().normalize("NFC");
  const shown: { name: string; hiddenName: string | null } = { name, hiddenName: null };
  const masked: typeof shown = { name: HIDDEN_NAME, hiddenName: name };
  const change = hidden ? { where: shown, data: masked } : { where: masked, data: shown };

  const changed = await transaction(async (tx) => {
    const players = (await tx.player.updateMany(change)).count;
    const results = (await tx.result.updateMany(change)).count;
    const listed = (await tx.hiddenName.deleteMany({ where: { name } })).count;
    if (players + results + listed === 0) {
      const cause = hidden ? `Nobody is called "${name}".` : `"${name}" is not hidden.`;
      throw new Refusal(404, "no-name", cause);
    }
    if (hidden) await tx.hiddenName.create({ data: { name, skeleton: skeleton(name) } });
    return { name, players, results };
  });
  forgetPages();
  return changed;
}

/** Takes a result off its leaderboard, or puts it back. Its player still sees it, unranked. */
export async function setResultHidden(
  choice: ResultChoice,
  hidden: boolean,
): Promise<ResultSummary> {
  const id = "id" in choice ? choice.id.toLowerCase() : await idAtRank(choice.date, choice.rank);
  const { result } = await db();
  const [summary] = await result.updateManyAndReturn({
    where: { id, OR: [{ unranked: null }, { unranked: "hidden" }] },
    data: { unranked: hidden ? "hidden" : null },
    select: SUMMARY,
  });
  if (!summary) throw new Refusal(404, "no-result", `No ranked or hidden result has the id ${id}.`);
  forgetPages(summary.date);
  return summary;
}

export async function listHidden(): Promise<{ names: string[]; results: ResultSummary[] }> {
  const { hiddenName, result } = await db();
  const names = await hiddenName.findMany({ orderBy: { name: "asc" } });
  const results = await result.findMany({
    where: { unranked: "hidden" },
    orderBy: { receivedAt: "asc" },
    select: SUMMARY,
  });
  return { names: names.map(({ name }) => name), results };
}
