import type { PackedPosition } from "./packedPosition";
import { FIRST_CELL, type PackedMove, scramble } from "./packing";
import type { NodeId } from "./visited";

const SCORES = 4096;
/** Scores within four of each other count as equal, which keeps the lists close together. */
const COARSENESS = 2;
const END = -1;

/**
 * Moves that wait to be tried, lowest score first and newest first among equals. Scores are small
 * whole numbers, so each has its own list and both ends of the queue take constant time.
 */
export class Frontier {
  static readonly BYTES_EACH = 4 + 2 + 4;

  size = 0;
  /** What the last `pop` took. */
  node: NodeId = 0;
  move: PackedMove = 0;
  score = 0;

  private readonly nodes: Int32Array;
  private readonly moves: Uint16Array;
  private readonly next: Int32Array;
  private readonly heads = new Int32Array(SCORES).fill(END);
  private lowest = SCORES;
  private highest = 0;
  private recycled = END;

  constructor(readonly capacity: number) {
    this.nodes = new Int32Array(capacity);
    this.moves = new Uint16Array(capacity);
    this.next = new Int32Array(capacity);
  }

  clear(): void {
    this.heads.fill(END, this.lowest, this.highest + 1);
    this.lowest = SCORES;
    this.highest = this.size = 0;
    this.recycled = END;
  }

  push(node: NodeId, move: PackedMove, rawScore: number): void {
    const score = Math.max(0, Math.min(SCORES - 1, rawScore >> COARSENESS));
    let entry = this.recycled;
    if (entry === END) entry = this.size;
    else this.recycled = this.next[entry]!;
    this.size++;
    this.nodes[entry] = node;
    this.moves[entry] = move;
    this.next[entry] = this.heads[score]!;
    this.heads[score] = entry;
    if (score < this.lowest) this.lowest = score;
    if (score > this.highest) this.highest = score;
  }

  pop(): void {
    const { heads } = this;
    let score = this.lowest;
    while (heads[score] === END) score++;
    const entry = heads[score]!;
    heads[score] = this.next[entry]!;
    this.next[entry] = this.recycled;
    this.recycled = entry;
    this.size--;
    this.lowest = this.score = score;
    this.node = this.nodes[entry]!;
    this.move = this.moves[entry]!;
  }
}

const REGION_BITS = 16;
/** Times the fourth root of the visits. */
const CROWDING_COST = 140;

/**
 * Counts a search's visits to each region: the positions that are dug equally deep into every
 * column, and differ only in how the loose cards are arranged. Charging for a crowded region sends
 * the search elsewhere, long before it has tried a million such arrangements.
 */
export class Crowding {
  private readonly visits = new Int32Array(2 ** REGION_BITS);

  constructor(private readonly packed: PackedPosition) {}

  clear(): void {
    this.visits.fill(0);
  }

  /** Notes a visit to the packed position, and gives what to add to its moves' scores. */
  visit(): number {
    const { piles, columns } = this.packed;
    let region = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const undug = columns.lift(piles[pile]!, columns.runLength[piles[pile]!]!);
      region = (region + scramble(undug)) | 0;
    }
    const earlier = this.visits[region >>> (32 - REGION_BITS)]!++;
    return (CROWDING_COST * Math.sqrt(Math.sqrt(earlier))) | 0;
  }
}
