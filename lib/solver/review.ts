import { afterMove, foundationFor, legalMoves, type Move } from "@/lib/engine/moves";
import { HOME, isFoundation } from "@/lib/engine/pile";
import { cardsHome, pilesOf, type Position, topCard } from "@/lib/engine/position";
import type { Budget } from "./budget";
import { asWin, resumePlan } from "./plan";
import { type Solution, solveWithin, type Verdict } from "./solve";

/** What is known of one position. A later finding for the same index replaces an earlier one. */
export interface Finding {
  readonly index: number;
  readonly verdict: Verdict;
  /** The count of the shortest line known. */
  readonly movesLeft?: number;
  readonly line?: Move[];
}

const GLANCE_POSITIONS = 2_000;
const FIRST_POLISH_POSITIONS = 400;
/** Each undecided position may take this much of the time that is left. */
const PROOF_SHARE = 0.3;

/** Judges every position of a game, oldest first: a glance at each, then proofs, then short lines. */
export function review(
  positions: readonly Position[],
  budget: Budget,
  report: (finding: Finding) => void,
): Finding[] {
  const notes = new Notes(positions, report);
  const indexesOf = (verdict: Verdict): number[] =>
    [...positions.keys()].filter((index) => notes.verdict(index) === verdict);

  const glance = (): Budget => budget.share(1, FIRST_POLISH_POSITIONS);
  positions.forEach((position, index) => {
    if (notes.verdict(index) === "unwinnable") return;
    notes.learn(index, solveWithin(position, budget.share(1, GLANCE_POSITIONS), glance));
  });

  // The middle of what is undecided first: either answer there settles half of the rest.
  const proofs = budget.share(0.7);
  for (let open = indexesOf("unknown"); open.length > 0 && !proofs.isSpent();) {
    const index = open[open.length >> 1]!;
    notes.learn(index, solveWithin(positions[index]!, proofs.share(PROOF_SHARE), glance));
    open = open.filter((other) => other !== index && notes.verdict(other) === "unknown");
  }

  const winnable = indexesOf("winnable");
  while (winnable.length > 0 && !budget.isSpent()) {
    const share = budget.share(1 / winnable.length);
    const index = winnable.pop()!;
    notes.learn(
      index,
      solveWithin(positions[index]!, share, () => share.share(1)),
    );
  }
  return positions.map((_, index) => notes.finding(index));
}

/** The best that is known of each position, kept consistent with the moves that were played. */
class Notes {
  private readonly solutions: (Solution | undefined)[] = [];
  /** The moves from each position to the next; null where an undo or a restart came between. */
  private readonly links: (Move[] | null)[];

  constructor(
    private readonly positions: readonly Position[],
    private readonly report: (finding: Finding) => void,
  ) {
    this.links = positions.slice(1).map((next, index) => movesBetween(positions[index]!, next));
  }

  verdict(index: number): Verdict {
    return this.solutions[index]?.verdict ?? "unknown";
  }

  finding(index: number): Finding {
    const solution = this.solutions[index];
    if (solution?.verdict !== "winnable") return { index, verdict: this.verdict(index) };
    return { index, verdict: "winnable", movesLeft: solution.moves, line: solution.line };
  }

  learn(index: number, solution: Solution): void {
    if (!this.improve(index, solution)) return;
    let earlier = index - 1;
    while (this.improve(earlier, this.inferFromNext(earlier))) earlier--;
    let later = index + 1;
    while (this.improve(later, this.inferFromPrevious(later))) later++;
  }

  private improve(index: number, found: Solution | null): boolean {
    const known = this.solutions[index];
    if (!found || (known && !isBetter(found, known))) return false;
    this.solutions[index] = found;
    this.report(this.finding(index));
    return true;
  }

  private inferFromNext(index: number): Solution | null {
    const link = this.links[index];
    const next = this.solutions[index + 1];
    if (!link || next?.verdict !== "winnable") return null;
    return asWin(this.positions[index]!, [...link, ...next.line]);
  }

  private inferFromPrevious(index: number): Solution | null {
    const position = this.positions[index];
    const previous = this.solutions[index - 1]!;
    if (!position || previous.verdict === "unknown") return null;
    if (previous.verdict === "unwinnable") return this.links[index - 1] ? previous : null;
    return resumePlan({ start: this.positions[index - 1]!, line: previous.line }, position);
  }
}

function isBetter(found: Solution, known: Solution): boolean {
  if (known.verdict === "unknown") return found.verdict !== "unknown";
  return known.verdict === "winnable" && found.verdict === "winnable" && found.moves < known.moves;
}

/** One move and the foundation moves after it, if those lead from one position to the other. */
function movesBetween(before: Position, after: Position): Move[] | null {
  const endsHome = new Set(after.foundations.flat().map(({ id }) => id));
  for (const first of legalMoves(before)) {
    const moves = [first];
    let position = afterMove(before, first);
    while (cardsHome(position) < endsHome.size) {
      const from = pilesOf(position).find((pile) => {
        const card = isFoundation(pile) ? undefined : topCard(position, pile);
        return card && endsHome.has(card.id) && foundationFor(position, card);
      });
      if (!from) break;
      moves.push({ from, to: HOME, count: 1 });
      position = afterMove(position, moves.at(-1)!);
    }
    if (looksTheSame(position, after)) return moves;
  }
  return null;
}

function looksTheSame(a: Position, b: Position): boolean {
  return (
    a.cells.every((card, index) => card?.id === b.cells[index]?.id) &&
    a.foundations.every((cards, index) => cards.length === b.foundations[index]!.length) &&
    a.columns.every((cards, index) => {
      const others = b.columns[index]!;
      return cards.length === others.length && cards.every(({ id }, at) => id === others[at]!.id);
    })
  );
}
