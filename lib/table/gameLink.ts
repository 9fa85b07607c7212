import { type Checked, ok, refused } from "@/lib/engine/result";
import { GAME_CELL_COUNTS, type Level, MODES, type Rules, SUIT_COUNTS } from "@/lib/engine/rules";
import type { Deal } from "@/lib/game/log";
import { t } from "@/lib/messages/en/game";
import { formatBoard, parseBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";

/** The game that a link, or a choice in a menu, asks for. */
export type GameRequest =
  /** The game that was played last, or else the opening screen. */
  | { readonly type: "resume" }
  | { readonly type: "daily"; readonly date?: string }
  | { readonly type: "deal"; readonly deal: Deal; readonly level: Level; readonly anyway?: true }
  /** A new practice game whose id is known beforehand, so that a ghost can be kept for it. */
  | { readonly type: "fresh"; readonly id: string; readonly deal: Deal; readonly level: Level }
  /** A winnable number: the next one `after` a given number, or else any. */
  | { readonly type: "new"; readonly level: Level; readonly after?: number }
  /** The practice game in progress, or else a new one. */
  | { readonly type: "practice"; readonly level: Level }
  /** An unfinished practice game, by its log's id. */
  | { readonly type: "saved"; readonly id: string };

export function rulesQuery({ mode, cells, suits }: Rules): string {
  return `mode=${mode}&cells=${cells}&suits=${suits}`;
}

/** What a link chooses among `allowed`, whose first is the default; undefined for anything else. */
export function choiceIn<T>(
  query: URLSearchParams,
  name: string,
  allowed: readonly T[],
): T | undefined {
  const text = query.get(name)?.trim().toLowerCase();
  return text ? allowed.find((value) => String(value) === text) : allowed[0];
}

export function dealLink(deal: Deal, rules: Level): string {
  const level = rulesQuery(rules);
  if ("daily" in deal) return `/daily/${deal.daily}`;
  if ("number" in deal) return `/deal/${deal.number}?${level}`;
  return `/deal?board=${encodeURIComponent(deal.board)}&${level}`;
}

export function readGameLink(url: URL): Checked<GameRequest> {
  const [, page, name = ""] = url.pathname.split("/");
  if (page === "daily") return readDailyLink(name);
  if (page !== "deal") return ok({ type: "resume" });

  const level = readLevel(url.searchParams);
  if (!level.ok) return level;
  const board = url.searchParams.get("board");
  if (name === "" && board === null) return ok({ type: "new", level: level.value });
  const deal = name === "" ? readBoard(board!, level.value) : readNumber(name);
  return deal.ok ? ok({ type: "deal", deal: deal.value, level: level.value }) : deal;
}

function readDailyLink(date: string): Checked<GameRequest> {
  if (date === "") return ok({ type: "daily" });
  const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  return isDate ? ok({ type: "daily", date }) : refused(t.phrase("bad-date"), t);
}

function readNumber(segment: string): Checked<Deal> {
  // Unlike decodeURIComponent, this does not throw on a link that was cut short.
  const number = parseDealNumber(new URLSearchParams(`n=${segment}`).get("n")!);
  return number.ok ? ok({ number: number.value }) : number;
}

function readBoard(text: string, level: Level): Checked<Deal> {
  const position = parseBoard(text, level);
  return position.ok ? ok({ board: formatBoard(position.value) }) : position;
}

export function readLevel(query: URLSearchParams): Checked<Level> {
  const mode = choiceIn(query, "mode", MODES);
  const cells = choiceIn(query, "cells", GAME_CELL_COUNTS);
  const suits = choiceIn(query, "suits", SUIT_COUNTS);
  if (!mode) return refused(t.phrase("bad-mode"), t);
  if (!cells) return refused(t.phrase("bad-cells"), t);
  if (!suits) return refused(t.phrase("bad-suits"), t);
  return ok({ mode, cells, suits });
}
