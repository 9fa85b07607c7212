import { Refusal } from "@/lib/server/refusal";
import type { Placing } from "./view";

const CURSOR = /^(\d{1,6})_(\d{1,9})_(\d{1,10})_(\d{1,13})_([\da-f-]{36})$/i;
const MAX_TIME_MS = 2 ** 31 - 1;

/** A page starts after a place, not an offset, so that new results never repeat or skip a row. */
export function formatCursor({ score, moves, timeMs, receivedAt, id }: Placing): string {
  return [score, moves, timeMs, receivedAt.getTime(), id].join("_");
}

export function parseCursor(text: string): Placing {
  const [, score, moves, timeMs, receivedAt, id] = CURSOR.exec(text) ?? [];
  if (!id || Number(timeMs) > MAX_TIME_MS) {
    throw new Refusal(400, "bad-request", "The query's cursor must be the `next` of a page.");
  }
  return {
    score: Number(score),
    moves: Number(moves),
    timeMs: Number(timeMs),
    receivedAt: new Date(Number(receivedAt)),
    id,
  };
}
