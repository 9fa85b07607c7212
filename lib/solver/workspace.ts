import { Board } from "./board";
import { Frontier } from "./frontier";
import { Judge } from "./judge";
import { MAX_STEPS, StepList } from "./stepList";
import { type NodeId, Visited } from "./visited";

const MB = 2 ** 20;
/** The column tables of the board and the judge, whose size is fixed. */
const FIXED_BYTES = 5 * MB;
const WAITING_STEPS_PER_POSITION = 2;
const BYTES_PER_POSITION = Visited.BYTES_EACH + WAITING_STEPS_PER_POSITION * Frontier.BYTES_EACH;

/** All the memory of a search, taken once so that the search itself allocates nothing. */
export class Workspace {
  readonly board = new Board();
  readonly judge = new Judge(this.board);
  readonly visited: Visited;
  readonly frontier: Frontier;
  private readonly list = new StepList();

  constructor(readonly memoryMb: number) {
    const room = Math.floor((memoryMb * MB - FIXED_BYTES) / BYTES_PER_POSITION);
    if (!(room >= MAX_STEPS)) throw new RangeError("The solver needs at least 6 MB of memory");
    this.visited = new Visited(room);
    this.frontier = new Frontier(room * WAITING_STEPS_PER_POSITION);
  }

  /** Empties the tables, leaving the board and the root at the starting position. */
  restart(): void {
    this.board.rewind();
    this.visited.restart(this.board.piles);
    this.frontier.clear();
  }

  /** Whether one more position, or the steps from it, might not fit. */
  isFull(): boolean {
    const { visited, frontier } = this;
    return visited.count + 1 >= visited.capacity || frontier.size + MAX_STEPS > frontier.capacity;
  }

  /** Queues every step from the board's position, which is stored as `node`. */
  expand(node: NodeId, pullBacks: boolean, handicap: number): void {
    const { list, judge, frontier } = this;
    list.fill(this.board, pullBacks);
    judge.look();
    for (let index = 0; index < list.length; index++) {
      const step = list.steps[index]!;
      frontier.push(node, step, judge.scoreAfter(step) + handicap);
    }
  }

  /** Plays the best waiting step on the board, and stores where it leads if that is new. */
  advance(): NodeId {
    const { board, visited, frontier } = this;
    frontier.pop();
    visited.load(frontier.node, board.piles);
    board.play(frontier.step);
    return visited.addIfNew(board.piles, frontier.node, frontier.step);
  }
}

let latest: WeakRef<Workspace> | undefined;

/** Searches that follow each other share a workspace; an idle thread gives its memory back. */
export function workspaceOf(memoryMb: number): Workspace {
  const kept = latest?.deref();
  if (kept?.memoryMb === memoryMb) return kept;
  const workspace = new Workspace(memoryMb);
  latest = new WeakRef(workspace);
  return workspace;
}
