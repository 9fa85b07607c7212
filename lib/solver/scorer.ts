import { KING } from "@/lib/engine/card";
import { type ColumnId, EMPTY } from "./columns";
import type { PackedPosition } from "./packedPosition";
import {
  countOf,
  FIRST_CELL,
  FIRST_FOUNDATION,
  type PackedMove,
  PILES,
  rankOf,
  sourceOf,
  targetOf,
} from "./packing";
import { ColumnCosts, type Weights, WEIGHTS } from "./weights";

/** Scores positions: the lower, the nearer to a win. It orders a search and never prunes one. */
export class Scorer {
  private readonly costs: ColumnCosts;
  private readonly before: ScoreParts;
  private readonly after: ScoreParts;
  private readonly saved = new Int32Array(PILES);

  constructor(private readonly packed: PackedPosition) {
    this.costs = new ColumnCosts(packed.columns);
    this.before = new ScoreParts(packed, this.costs);
    this.after = new ScoreParts(packed, this.costs);
  }

  use(weights: Weights): void {
    this.costs.use(weights);
    this.before.use(weights);
    this.after.use(weights);
  }

  /** Scores the packed position, whose moves can then go to `scoreAfter`. */
  score(): number {
    copyPiles(this.packed.piles, this.saved);
    return this.before.read();
  }

  /** The score of the position that a move leads to. The position is left as it was. */
  scoreAfter(move: PackedMove): number {
    const { packed } = this;
    const { piles, columns } = packed;
    const from = sourceOf(move);
    const to = targetOf(move);
    if (from >= FIRST_FOUNDATION || to >= FIRST_FOUNDATION) return this.scoreByPlaying(move);
    const left = columns.lift(piles[from]!, countOf(move));
    if (packed.goesHomeSafely(columns.top[left]!)) return this.scoreByPlaying(move);
    const built = columns.buildRun(piles[to]!, piles[from]!, countOf(move));
    this.costs.catchUp();
    return this.before.scoreWith(from, left, to, built);
  }

  private scoreByPlaying(move: PackedMove): number {
    const { packed } = this;
    packed.play(move);
    const score = packed.isWon() ? 0 : this.after.read();
    copyPiles(this.saved, packed.piles);
    return score;
  }
}

/** For so few numbers a loop is faster than `set`. */
function copyPiles(from: Int32Array, to: Int32Array): void {
  for (let pile = 0; pile < PILES; pile++) to[pile] = from[pile]!;
}

/** Keeps every score above zero, whatever the signs of the weights. */
const BASE_SCORE = 300;

/** One position's score in parts, so that a move between two piles is scored by difference. */
class ScoreParts {
  private weights = WEIGHTS.short;
  private readonly dueScale = new Float64Array(KING + 1);
  private readonly spaceCost = new Float64Array(FIRST_FOUNDATION + 1);

  private readonly pileCost = new Float64Array(FIRST_FOUNDATION);
  /** For each suit, what turns `ColumnCosts.covered` into a cost: it grows with the foundation. */
  private readonly due = new Float64Array(4);
  private cost = 0;
  private spaces = 0;
  /** `kindBit`s: of the cards in cells, of the heads of top runs, and of what columns take. */
  private inCells = 0;
  private heads = 0;
  private wanted = 0;
  /** The kinds that two columns take, which stay wanted when one of them changes. */
  private wantedTwice = 0;
  /** What columns would take if their top card moved. */
  private nextWanted = 0;

  constructor(
    private readonly packed: PackedPosition,
    private readonly costs: ColumnCosts,
  ) {}

  use(weights: Weights): void {
    this.weights = weights;
    for (let rank = 0, scale = weights.buried; rank <= KING; rank++, scale /= weights.urgency) {
      this.dueScale[rank] = scale;
    }
    this.spaceCost[0] = weights.noSpace;
    this.spaceCost[1] = weights.oneSpace;
    this.spaceCost[2] = weights.twoSpaces;
  }

  /** Takes the position's score apart, and gives the total. */
  read(): number {
    const { pileCost } = this;
    const { piles, columns, cellsEnd } = this.packed;
    const { wants, head, nextWants } = columns;
    this.costs.catchUp();
    let cost = BASE_SCORE + this.readFoundations();
    let spaces = 0;
    let inCells = 0;
    let heads = 0;
    let wanted = 0;
    let wantedTwice = 0;
    let nextWanted = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = piles[pile]!;
      cost += pileCost[pile] = this.columnCost(column);
      spaces += Number(column === EMPTY);
      heads |= head[column]!;
      wantedTwice |= wanted & wants[column]!;
      wanted |= wants[column]!;
      nextWanted |= nextWants[column]!;
    }
    for (let cell = FIRST_CELL; cell < cellsEnd; cell++) {
      const column = piles[cell]!;
      cost += pileCost[cell] = this.cellCost(column);
      spaces += Number(column === EMPTY);
      inCells |= head[column]!;
    }
    this.cost = cost;
    this.spaces = spaces;
    this.inCells = inCells;
    this.heads = heads;
    this.wanted = wanted;
    this.wantedTwice = wantedTwice;
    this.nextWanted = nextWanted;
    return this.total(cost, spaces, inCells, heads, wanted, nextWanted);
  }

  /** The score of the position that was read, with two columns or cells changed. */
  scoreWith(from: number, left: ColumnId, to: number, built: ColumnId): number {
    const { piles, columns } = this.packed;
    const { wants, head, nextWants } = columns;
    const source = piles[from]!;
    const target = piles[to]!;
    let { inCells, heads, wanted, nextWanted } = this;
    let cost = this.cost - this.pileCost[from]! - this.pileCost[to]!;
    if (from < FIRST_CELL) {
      cost += this.columnCost(left);
      heads = (heads & ~head[source]!) | head[left]!;
      wanted = (wanted & (this.wantedTwice | ~wants[source]!)) | wants[left]!;
      nextWanted = (nextWanted & ~nextWants[source]!) | nextWants[left]!;
    } else {
      inCells &= ~head[source]!;
    }
    if (to < FIRST_CELL) {
      cost += this.columnCost(built);
      heads |= head[built]!;
      wanted = (wanted & (this.wantedTwice | ~wants[target]!)) | wants[built]!;
      nextWanted &= ~nextWants[target]!;
    } else {
      cost += this.cellCost(built);
      inCells |= head[built]!;
    }
    const spaces = this.spaces + Number(left === EMPTY) - Number(target === EMPTY);
    return this.total(cost, spaces, inCells, heads, wanted, nextWanted);
  }

  private readFoundations(): number {
    const { due, dueScale } = this;
    const { piles, twins } = this.packed;
    const clubs = piles[FIRST_FOUNDATION]!;
    const diamonds = piles[FIRST_FOUNDATION + 1]!;
    const hearts = piles[FIRST_FOUNDATION + 2]!;
    const spades = piles[FIRST_FOUNDATION + 3]!;
    const lowest = Math.min(clubs, diamonds, hearts, spades);
    due[0] = dueScale[clubs]!;
    due[1] = dueScale[diamonds]!;
    due[2] = dueScale[twins ? lowest : hearts]!;
    due[3] = dueScale[twins ? lowest : spades]!;
    return this.weights.unevenFoundations * (Math.max(clubs, diamonds, hearts, spades) - lowest);
  }

  private columnCost(column: ColumnId): number {
    const { due } = this;
    const { cost, covered } = this.costs;
    return (
      cost[column]! +
      covered[column * 4]! * due[0]! +
      covered[column * 4 + 1]! * due[1]! +
      covered[column * 4 + 2]! * due[2]! +
      covered[column * 4 + 3]! * due[3]!
    );
  }

  private cellCost(column: ColumnId): number {
    if (column === EMPTY) return 0;
    return this.weights.usedCell + this.weights.cellRank * rankOf(this.packed.columns.top[column]!);
  }

  private total(
    cost: number,
    spaces: number,
    inCells: number,
    heads: number,
    wanted: number,
    nextWanted: number,
  ): number {
    const { weights } = this;
    const mobility =
      weights.playableCell * countBits(inCells & wanted) +
      weights.playableHead * countBits(heads & wanted) +
      weights.cellNearBase * countBits(inCells & nextWanted) +
      weights.headNearBase * countBits(heads & nextWanted);
    return (cost + this.spaceCost[spaces]! + mobility) | 0;
  }
}

/** Up to three, without a branch: more than that matters little. */
function countBits(bits: number): number {
  const second = bits & (bits - 1);
  return Number(bits !== 0) + Number(second !== 0) + Number((second & (second - 1)) !== 0);
}
