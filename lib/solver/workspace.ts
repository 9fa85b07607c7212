import { Board } from "./board";
import { Crowding } from "./crowding";
import { Frontier } from "./frontier";
import { Judge } from "./judge";
import { MAX_STEPS, StepList } from "./stepList";
import { type NodeId, Visited } from "./visited";

const MB = 2 ** 20;
/** The column tables of the board and the judge, whose size is fixed. */
const FIXED_BYTES = 5 * MB;
const WAITING_STEPS_PER_POSITION = 2;
const BYTES_PER_POSITION = Visited.BYTES_EACH + WAITING_STEPS_PER_POSITION * Frontier.BYTES_EACH;

/**
 * "likely" leaves out moves that split a run and, with room to spare, all that follow a clear gain.
 * That is twice as fast, but only the other two can prove anything.
 */
export type MoveSet = "likely" | "all" | "all and pull-backs";

const CLEAR_GAIN = 15;

/** All the memory of a search, taken once so that the search itself allocates nothing. */
export class Workspace {
  readonly board = new Board();
  readonly judge = new Judge(this.board);
  readonly crowding = new Crowding(this.board);
  readonly visited: Visited;
  readonly frontier: Frontier;
  private readonly list = new StepList(this.board);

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

  /** Queues the steps from the board's position, which is stored as `node`. */
  expand(node: NodeId, moves: MoveSet, handicap = 0): void {
    const { list, judge, frontier } = this;
    const score = judge.look();
    list.startWithBuilds();
    const hasty = moves === "likely" && list.room > 2;
    const goodEnough = hasty ? score - CLEAR_GAIN : -1;
    const builds = list.length;
    for (let index = 0; ; index++) {
      if (index === builds) {
        list.addOthers(moves !== "likely");
        if (moves === "all and pull-backs") list.addPullBacks();
      }
      if (index === list.length) return;
      const step = list.steps[index]!;
      const after = judge.scoreAfter(step);
      frontier.push(node, step, after + handicap);
      if (after <= goodEnough) return;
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
