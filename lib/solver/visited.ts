import { FIRST_CELL, FIRST_FOUNDATION, type PackedMove, PILES, scramble } from "./packing";

/** A position's place in `Visited`. */
export type NodeId = number;

export const ROOT: NodeId = 0;
export const SEEN_BEFORE: NodeId = -1;

const FIRST_TABLE_SIZE = 512;

/** The positions that a search has reached, each with the move that first led to it. */
export class Visited {
  /** Piles, hash, parent, move and chain link, and at most one table slot. */
  static readonly BYTES_EACH = PILES * 2 + 4 + 4 + 2 + 4 + 4;

  count = 0;

  private readonly piles: Uint16Array;
  private readonly hashes: Int32Array;
  private readonly parents: Int32Array;
  private readonly moves: Uint16Array;
  /** Chains of nodes by hash, as node + 1. A small search uses, and clears, only its start. */
  private readonly table: Int32Array;
  private readonly chain: Int32Array;
  private tableSize = 1;

  constructor(readonly capacity: number) {
    this.piles = new Uint16Array(capacity * PILES);
    this.hashes = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.moves = new Uint16Array(capacity);
    this.chain = new Int32Array(capacity);
    this.table = new Int32Array(2 ** Math.floor(Math.log2(capacity)));
  }

  /** Forgets everything, and stores the first position as `ROOT`. */
  restart(piles: Int32Array): void {
    this.count = 0;
    this.resizeTable(FIRST_TABLE_SIZE);
    this.add(piles, ROOT, 0);
  }

  /** Stores a position unless it is known. The hash only finds candidates: the piles decide. */
  addIfNew(piles: Int32Array, parent: NodeId, move: PackedMove): NodeId {
    const hash = hashOf(piles);
    let node = this.table[hash & (this.tableSize - 1)]! - 1;
    for (; node >= 0; node = this.chain[node]! - 1) {
      if (this.hashes[node] === hash && this.matches(node, piles)) return SEEN_BEFORE;
    }
    return this.add(piles, parent, move, hash);
  }

  add(piles: Int32Array, parent: NodeId, move: PackedMove, hash = hashOf(piles)): NodeId {
    if (this.count * 2 > this.tableSize && this.tableSize < this.table.length) {
      this.resizeTable(this.tableSize * 4);
    }
    const node = this.count++;
    const stored = this.piles;
    for (let pile = 0; pile < PILES; pile++) stored[node * PILES + pile] = piles[pile]!;
    this.hashes[node] = hash;
    this.parents[node] = parent;
    this.moves[node] = move;
    this.link(node);
    return node;
  }

  load(node: NodeId, piles: Int32Array): void {
    const stored = this.piles;
    for (let pile = 0; pile < PILES; pile++) piles[pile] = stored[node * PILES + pile]!;
  }

  movesTo(last: NodeId): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let node = last; node !== ROOT; node = this.parents[node]!) moves.push(this.moves[node]!);
    return moves.reverse();
  }

  private link(node: NodeId): void {
    const slot = this.hashes[node]! & (this.tableSize - 1);
    this.chain[node] = this.table[slot]!;
    this.table[slot] = node + 1;
  }

  private resizeTable(size: number): void {
    this.tableSize = Math.min(size, this.table.length);
    this.table.fill(0, 0, this.tableSize);
    for (let node = 0; node < this.count; node++) this.link(node);
  }

  /** The cards that are missing from columns and cells fix the foundations. */
  private matches(node: NodeId, piles: Int32Array): boolean {
    return (
      this.matchesInAnyOrder(node, piles, 0, FIRST_CELL) &&
      this.matchesInAnyOrder(node, piles, FIRST_CELL, FIRST_FOUNDATION)
    );
  }

  private matchesInAnyOrder(node: NodeId, piles: Int32Array, first: number, end: number): boolean {
    const stored = this.piles;
    let paired = 0;
    for (let pile = first; pile < end; pile++) {
      const column = stored[node * PILES + pile];
      let other = pile;
      while (piles[other] !== column || paired & (1 << other)) {
        if (++other === end) other = first;
        if (other === pile) return false;
      }
      paired |= 1 << other;
    }
    return true;
  }
}

/** A sum, so that the order of the columns and of the cells makes no difference. */
function hashOf(piles: Int32Array): number {
  let sum = 0;
  for (let pile = 0; pile < FIRST_FOUNDATION; pile++) {
    sum = (sum + scramble(piles[pile]! * 2 + Number(pile >= FIRST_CELL))) | 0;
  }
  return sum ^ (sum >>> 16);
}
