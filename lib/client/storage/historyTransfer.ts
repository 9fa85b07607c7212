import { fail, ok, type Result } from "@/lib/engine/result";
import {
  type FiledGame,
  formatHistory,
  MAX_HISTORY_BYTES,
  parseFiledGame,
  parseHistory,
} from "@/lib/game/historyFile";
import { announceChange } from "./changes";
import { transact } from "./database";
import { addFinishedGames, allSummaries, readFinished } from "./history";

/** Few enough games that the page goes on responding, and a game in another tab goes on saving. */
const BATCH = 100;

export interface Imported {
  readonly added: number;
  readonly known: number;
  /** Why each game that was left out could not be read. */
  readonly faults: readonly string[];
}

export async function exportHistory(): Promise<Blob> {
  const summaries = (await allSummaries()).sort((a, b) => a.startedAt - b.startedAt);
  const games: FiledGame[] = [];
  for (let from = 0; from < summaries.length; from += BATCH) {
    const ids = summaries.slice(from, from + BATCH).map(({ id }) => id);
    const read = await transact((transaction) =>
      Promise.all(ids.map((id) => readFinished(transaction, id))),
    );
    games.push(...read.filter((game) => game !== null));
  }
  return new Blob(formatHistory(games), { type: "application/json" });
}

/** Only ever adds games. `onProgress` gets the share that is done, from 0 to 1. */
export async function importHistory(
  file: Blob,
  onProgress: (share: number) => void,
): Promise<Result<Imported>> {
  if (file.size > MAX_HISTORY_BYTES) {
    return fail(`That file is over the limit of ${MAX_HISTORY_BYTES / 1e6} MB.`);
  }
  const text = await readText(file);
  const entries = text === null ? fail("That file could not be opened.") : parseHistory(text);
  if (!entries.ok) return entries;

  const total = { added: 0, known: 0, faults: [] as string[] };
  for (let from = 0; from < entries.value.length; from += BATCH) {
    onProgress(from / entries.value.length);
    const games = entries.value.slice(from, from + BATCH).flatMap((entry, index) => {
      const game = parseFiledGame(entry);
      if (!game.ok) total.faults.push(`Game ${from + index + 1}: ${game.error}`);
      return game.ok ? [game.value] : [];
    });
    const pars = new Map(games.map(({ log, par }) => [log.id, par]));
    const logs = games.map(({ log }) => log);
    const { added, known } = await addFinishedGames(logs, { pars, announce: false });
    total.added += added;
    total.known += known;
  }
  if (total.added > 0) announceChange();
  return ok(total);
}

/** Unlike Blob.text, a FileReader heeds a UTF-16 byte-order mark. */
function readText(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}
