import * as z from "zod/mini";
import { byCards, type CardMove, settled } from "@/lib/engine/cardMoves";
import { afterMove, type Move } from "@/lib/engine/moves";
import { type Position, positionKey } from "@/lib/engine/position";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";

/** How many moves the map follows. */
export const MAP_DEPTH = 8;

const spreadSchema = z.object({
  /** Bar `n` counts the wins from `from + n × step` to under the next bar's. The last has no end. */
  from: z.int(),
  step: z.int(),
  counts: z.array(z.int()),
  best: z.int(),
  median: z.int(),
});
export type Spread = z.infer<typeof spreadSchema>;

const waySchema = z.object({
  /** An index in the row before, or null for positions that the map leaves out. */
  from: z.nullable(z.int()),
  move: z.object({ card: z.int(), onto: z.union([z.int(), z.enum(["home", "cell", "column"])]) }),
  players: z.int(),
});
export type Way = z.infer<typeof waySchema>;

const stationSchema = z.object({
  /** Board text. */
  board: z.string(),
  players: z.int(),
  won: z.int(),
  /** The median count of those who won. */
  moves: z.nullable(z.int()),
  /** The moves that led here, the commonest first. */
  ways: z.array(waySchema),
});
/** A position on the map. */
export type Station = z.infer<typeof stationSchema>;

const mapRowSchema = z.object({
  /** All whose lines came this far. */
  players: z.int(),
  /** The commonest positions first. */
  stations: z.array(stationSchema),
});
export type MapRow = z.infer<typeof mapRowSchema>;

/** GET /api/daily/{date}/report. */
export const reportSchema = z.object({
  date: z.iso.date(),
  played: z.int(),
  won: z.int(),
  gaveUp: z.int(),
  /** Begun, but with no result by the close. */
  unfinished: z.int(),
  perfect: z.int(),
  /** Null if nobody won. */
  moves: z.nullable(spreadSchema),
  timeMs: z.nullable(spreadSchema),
  /** The finished games that were replayed: all, or an even sample. `unaided` won with no undo, restart or hint. */
  sample: z.object({ games: z.int(), unaided: z.int() }),
  /** The par line. */
  line: z.string(),
  /** Row `n` has the sample's positions after `n` moves. */
  routes: z.array(mapRowSchema),
});
export type Report = z.infer<typeof reportSchema>;

/** One move of a route, and the position that it leaves once the safe cards are home. */
export interface Leg {
  readonly move: CardMove;
  readonly position: Position;
  readonly key: string;
}

/** Positions that differ only in their safe cards, or in the order of their piles, are one. */
export function stationKey(position: Position): string {
  return positionKey(settled(position));
}

/** The first moves of a line, without those that change nothing or lead round in a circle. */
export function routeOf(start: Position, line: readonly Move[]): Leg[] {
  const legs: Leg[] = [];
  const keys = [stationKey(start)];
  let before = start;
  for (const played of line) {
    const move = byCards(before, played);
    before = afterMove(before, played);
    const position = settled(before);
    const key = positionKey(position);
    const seenAt = keys.indexOf(key);
    if (seenAt < 0 && legs.length === MAP_DEPTH) break;
    if (seenAt < 0) legs.push({ move, position, key });
    else legs.length = seenAt;
    keys.splice(legs.length, Infinity, key);
  }
  return legs;
}

/** The route that a player kept: what was undone or restarted is no part of it. */
export function keptRoute({ start, done }: GameState): Leg[] {
  const line = oldestFirst(done).flatMap(({ moves }) => moves);
  return routeOf(start, line);
}
