import { automaticMoves } from "@/lib/engine/autoplay";
import { afterMove, type Move, movedCards } from "@/lib/engine/moves";
import { cardsIn, type Position } from "@/lib/engine/position";
import { type Rules, sameRules, STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "./boardText";
import { formatLine, formatMove } from "./moveText";

/**
 * "complete" has every move and every run's length, as Freecell Solver writes them. "catalogue"
 * leaves out the safe cards that go up by themselves, as published solutions do.
 */
export type SolutionStyle = "complete" | "catalogue";

const MOVES_PER_LINE = 10;

/** A game as text: its deal number or board, its rules unless standard, then ten moves a line. */
export function formatSolution(
  start: Position,
  line: readonly Move[],
  number?: number,
  style: SolutionStyle = "complete",
): string {
  const moves =
    style === "complete"
      ? (formatLine(start, line).match(/\S+/g) ?? [])
      : withoutAutomatic(start, line);
  const rows = Array.from({ length: Math.ceil(moves.length / MOVES_PER_LINE) }, (_, row) =>
    moves.slice(row * MOVES_PER_LINE, (row + 1) * MOVES_PER_LINE).join(" "),
  );
  const { mode, cells, suits } = start.rules;
  const rules = sameRules(start.rules, STANDARD_RULES)
    ? []
    : [`Rules: ${mode}, ${cells} cells, ${suits} suits`];
  const heading =
    number === undefined ? [...rules, formatBoard(start), ""] : [`#${number}`, ...rules];
  return [...heading, ...rows].join("\n");
}

/** Catalogues know neither pull-backs nor twins. */
export function suitsCatalogues(rules: Rules): boolean {
  return rules.mode === "classic" && rules.suits === 4;
}

/** Plays the game beside a copy with auto-play on, and writes what is left for that copy to do. */
function withoutAutomatic(start: Position, line: readonly Move[]): string[] {
  let [played, copy] = [start, start];
  return line.flatMap((move) => {
    const stillThere = cardsIn(copy, move.from);
    const count = movedCards(played, move).filter((card) => stillThere.includes(card)).length;
    played = afterMove(played, move);
    if (count === 0) return [];
    const text = formatMove(copy, { ...move, count }).slice(0, 2);
    copy = afterMove(copy, { ...move, count });
    copy = automaticMoves(copy, "safe").reduce(afterMove, copy);
    return [text];
  });
}
