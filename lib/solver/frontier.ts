import type { Step } from "./step";
import type { NodeId } from "./visited";

const SCORES = 4096;
/** Scores within four of each other count as equal, which keeps the lists close together. */
const COARSENESS = 2;
const END = -1;

/**
 * Steps that wait to be tried, lowest score first and newest first among equals. Scores are small
 * whole numbers, so each has its own list and both ends of the queue take constant time.
 */
export class Frontier {
  static readonly BYTES_EACH = 4 + 2 + 4;

  size = 0;
  /** What the last `pop` took. */
  node: NodeId = 0;
  step: Step = 0;
  score = 0;

  private readonly nodes: Int32Array;
  private readonly steps: Uint16Array;
  private readonly next: Int32Array;
  private readonly heads = new Int32Array(SCORES).fill(END);
  private lowest = SCORES;
  private highest = 0;
  private recycled = END;

  constructor(readonly capacity: number) {
    this.nodes = new Int32Array(capacity);
    this.steps = new Uint16Array(capacity);
    this.next = new Int32Array(capacity);
  }

  clear(): void {
    this.heads.fill(END, this.lowest, this.highest + 1);
    this.lowest = SCORES;
    this.highest = this.size = 0;
    this.recycled = END;
  }

  push(node: NodeId, step: Step, rawScore: number): void {
    const score = Math.max(0, Math.min(SCORES - 1, rawScore >> COARSENESS));
    let entry = this.recycled;
    if (entry === END) entry = this.size;
    else this.recycled = this.next[entry]!;
    this.size++;
    this.nodes[entry] = node;
    this.steps[entry] = step;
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
    this.step = this.steps[entry]!;
  }
}
