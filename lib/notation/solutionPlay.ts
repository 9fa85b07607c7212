import { automaticMoves } from "@/lib/engine/autoplay";
import { DECK_SIZE, isRed, SUITS } from "@/lib/engine/card";
import { afterMove, foundationFor, isLegal, type Move, runLength } from "@/lib/engine/moves";
import { HOME, isColumn, isFoundation } from "@/lib/engine/pile";
import { cardsHome, isWon, pilesOf, type Position, topCard } from "@/lib/engine/position";
import { type Checked, fail, type Fault, ok, refused, type Result } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/readers";
import { parseMove } from "./moveText";
import type { TextLine } from "./plainText";
import { isDate } from "./solutionMoves";

/** What a writer's program did by itself, and so left out of the text. */
interface Convention {
  readonly unwritten: (position: Position) => Move[];
  readonly fromTheDeal?: boolean;
  readonly shortRunsFirst?: boolean;
}

const safeMoves = (position: Position): Move[] => automaticMoves(position, "safe");

const CONVENTIONS: readonly Convention[] = [
  { unwritten: () => [], shortRunsFirst: true },
  { unwritten: safeMoves },
  { unwritten: safeMoves, fromTheDeal: true },
  { unwritten: eagerMoves },
];

/** The search under one convention may try this many moves for each that is written. */
const TRIES_PER_MOVE = 100;

interface Attempt {
  readonly position: Position;
  /** How many of the written moves have been played. */
  readonly played: number;
  readonly moves: readonly Move[];
  readonly previous?: Attempt;
}

interface Setback {
  readonly played: number;
  readonly fault: Fault;
}

const NO_PROGRESS: Setback = { played: -1, fault: t.phrase("no-reading-wins") };

/**
 * The complete winning line that the written moves stand for. Texts leave out automatic moves and
 * how many cards go into an empty column, so each reading is tried; a failure tells of the one
 * that got furthest.
 */
export function playSolution(start: Position, written: readonly TextLine[]): Checked<Move[]> {
  if (written.length === 0 && !isWon(start)) return refused(t.phrase("no-moves"), t);
  let furthest = NO_PROGRESS;
  for (const convention of CONVENTIONS) {
    const line = search(start, written, convention);
    if (line.ok) return line;
    if (line.error.played > furthest.played) furthest = line.error;
  }
  return refused(furthest.fault, t);
}

function search(
  start: Position,
  written: readonly TextLine[],
  convention: Convention,
): Result<Move[], Setback> {
  const deal: Attempt = { position: start, played: 0, moves: [] };
  const open = [convention.fromTheDeal ? extend(deal, convention.unwritten(start), 0) : deal];
  const seen = new Set<string>();
  let furthest = NO_PROGRESS;
  let tries = TRIES_PER_MOVE * (written.length + 1);

  for (let attempt = open.pop(); attempt; attempt = open.pop()) {
    const { position, played } = attempt;
    const word = written[played];
    const ending = word ? attempt : extend(attempt, safeMoves(position), played);
    if (isWon(ending.position)) return ok(lineOf(ending));
    if (tries-- === 0) {
      return fail({ ...furthest, fault: t.phrase("too-many-readings", { cause: furthest.fault }) });
    }

    const move = word && parseMove(position, word.text);
    if (!move?.ok) {
      const fault = move
        ? t.phrase("written-move", {
            number: played + 1,
            text: word.text.slice(0, 20),
            line: word.line,
            cause: isDate(word.text) ? t.phrase("move-as-date") : move.fault,
          })
        : t.phrase("moves-end-early", { count: DECK_SIZE - cardsHome(ending.position) });
      if (played > furthest.played) furthest = { played, fault };
      continue;
    }
    const choices = word!.text.includes("v") ? [move.value] : lengthsOf(position, move.value);
    // The last one in is tried first.
    for (const choice of convention.shortRunsFirst ? choices.reverse() : choices) {
      const moved = extend(attempt, [choice], played + 1);
      const next = extend(moved, convention.unwritten(moved.position), played + 1);
      if (choices.length === 1 || isNew(seen, next)) open.push(next);
    }
  }
  return fail(furthest);
}

/** Into an empty column, a move can mean any length that is legal. Shortest first. */
function lengthsOf(position: Position, move: Move): Move[] {
  if (!isColumn(move.to) || topCard(position, move.to)) return [move];
  const lengths = Array.from({ length: runLength(position, move.from) }, (_, n) => n + 1);
  return lengths.map((count) => ({ ...move, count })).filter((each) => isLegal(position, each));
}

function isNew(seen: Set<string>, { position, played }: Attempt): boolean {
  const piles = [position.cells, ...position.columns].map((cards) => cards.map((card) => card?.id));
  const key = `${played}/${piles.join("/")}`;
  return !seen.has(key) && Boolean(seen.add(key));
}

function extend(previous: Attempt, moves: readonly Move[], played: number): Attempt {
  return { position: moves.reduce(afterMove, previous.position), played, moves, previous };
}

function lineOf(last: Attempt): Move[] {
  const parts: (readonly Move[])[] = [];
  for (let attempt: Attempt | undefined = last; attempt; attempt = attempt.previous)
    parts.push(attempt.moves);
  return parts.reverse().flat();
}

/** NetCELL's rule: a card also goes up when whatever could lie on it can follow it at once. */
function eagerMoves(position: Position): Move[] {
  const from = pilesOf(position).find((pile) => {
    const card = isFoundation(pile) ? undefined : topCard(position, pile);
    if (!card || !foundationFor(position, card)) return false;
    return SUITS.every((suit, index) => {
      const slack = isRed(suit) === isRed(card.suit) ? 3 : 2;
      return position.foundations[index]!.length >= card.rank - slack;
    });
  });
  const moves: Move[] = from ? [{ from, to: HOME, count: 1 }] : safeMoves(position);
  return moves.length > 0 ? [...moves, ...eagerMoves(moves.reduce(afterMove, position))] : [];
}
