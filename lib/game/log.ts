import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { type Checked, ok } from "@/lib/engine/result";
import type { Level } from "@/lib/engine/rules";
import { parseBoard } from "@/lib/notation/boardText";
import { KINDS } from "./kinds";

export const MAX_ACTIONS = 20_000;
export const MAX_LOG_BYTES = 1_000_000;

export type GameKind = keyof typeof KINDS;
export const GAME_KINDS = Object.keys(KINDS) as readonly GameKind[];

export type Deal =
  | { readonly number: number }
  | { readonly board: string }
  | { readonly daily: string; readonly board: string };

export interface Action {
  /** The game clock, in milliseconds. */
  readonly at: number;
  /** A move in standard notation, or undo, redo, hint, restart or end. */
  readonly do: string;
  readonly auto?: true;
  /** On an undo that a hint paid for, which is then not counted as one. */
  readonly free?: true;
}

/** A game is its log: everything else about it follows by replay. */
export interface GameLog {
  readonly version: 1;
  readonly id: string;
  readonly kind: GameKind;
  readonly startedAt: string;
  readonly rules: Level;
  readonly deal: Deal;
  readonly actions: readonly Action[];
}

export function startingPosition(deal: Deal, rules: Level): Checked<Position> {
  return "number" in deal ? ok(numberedDeal(deal.number, rules)) : parseBoard(deal.board, rules);
}

/** The date of the daily whose deal this is, even when it is played as practice. */
export function dailyDate(deal: Deal): string | null {
  return "daily" in deal ? deal.daily : null;
}

/** The date whose result this game is, if it is one. */
export function rankedDate({ kind, deal }: GameLog): string | null {
  return KINDS[kind].ranked ? dailyDate(deal) : null;
}

/** Whether `log` is `earlier` with nothing changed and any number of actions added. */
export function continues(log: GameLog, earlier: GameLog): boolean {
  return (
    log.id === earlier.id &&
    earlier.actions.every((action, index) => {
      const same = log.actions[index];
      return same?.at === action.at && same.do === action.do && same.auto === action.auto;
    })
  );
}
