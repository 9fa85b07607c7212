import type { Board } from "./board";
import { Ratings } from "./ratings";
import { countOf, FIRST_FOUNDATION, PILES, sourceOf, type Step, targetOf } from "./step";
import { Survey } from "./survey";
import type { Weights } from "./weights";

/** Scores positions: the lower, the nearer to a win. It orders a search and never prunes one. */
export class Judge {
  private readonly ratings: Ratings;
  private readonly before: Survey;
  private readonly after: Survey;
  private readonly saved = new Int32Array(PILES);

  constructor(private readonly board: Board) {
    this.ratings = new Ratings(board.columns);
    this.before = new Survey(board, this.ratings);
    this.after = new Survey(board, this.ratings);
  }

  use(weights: Weights): void {
    this.ratings.use(weights);
    this.before.use(weights);
    this.after.use(weights);
  }

  /** Scores the board's position, whose steps can then go to `scoreAfter`. */
  look(): number {
    copyPiles(this.board.piles, this.saved);
    return this.before.read();
  }

  /** The score of the position that a step leads to. The board is left as it was. */
  scoreAfter(step: Step): number {
    const { board } = this;
    const { piles, columns } = board;
    const from = sourceOf(step);
    const to = targetOf(step);
    if (from >= FIRST_FOUNDATION || to >= FIRST_FOUNDATION) return this.scoreByPlaying(step);
    const left = columns.lift(piles[from]!, countOf(step));
    if (board.goesHomeSafely(columns.top[left]!)) return this.scoreByPlaying(step);
    const built = columns.buildRun(piles[to]!, piles[from]!, countOf(step));
    this.ratings.catchUp();
    return this.before.scoreWith(from, left, to, built);
  }

  private scoreByPlaying(step: Step): number {
    const { board } = this;
    board.play(step);
    const score = board.isWon() ? 0 : this.after.read();
    copyPiles(this.saved, board.piles);
    return score;
  }
}

/** For so few numbers a loop is faster than `set`. */
function copyPiles(from: Int32Array, to: Int32Array): void {
  for (let pile = 0; pile < PILES; pile++) to[pile] = from[pile]!;
}
