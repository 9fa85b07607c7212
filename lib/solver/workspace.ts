import { Crowding, Frontier } from "./frontier";
import { MAX_MOVES, MoveList } from "./moveList";
import { PackedPosition } from "./packedPosition";
import { Scorer } from "./scorer";
import { type NodeId, Visited } from "./visited";

const MB = 2 ** 20;
/** The column tables of the position and the scorer, whose size is fixed. */
const FIXED_BYTES = 5 * MB;
const WAITING_MOVES_PER_POSITION = 2;
const BYTES_PER_POSITION = Visited.BYTES_EACH + WAITING_MOVES_PER_POSITION * Frontier.BYTES_EACH;

/**
 * "likely" leaves out moves that split a run and, with room to spare, all that follow a clear gain.
 * That is twice as fast, but only the other two can prove anything.
 */
export type MoveSet = "likely" | "all" | "all and pull-backs";

const CLEAR_GAIN = 15;

/** All the memory of a search, taken once so that the search itself allocates nothing. */
export class Workspace {
  readonly packed = new PackedPosition();
  readonly scorer = new Scorer(this.packed);
  readonly crowding = new Crowding(this.packed);
  readonly visited: Visited;
  readonly frontier: Frontier;
  private readonly list = new MoveList(this.packed);

  constructor(readonly memoryMb: number) {
    const room = Math.floor((memoryMb * MB - FIXED_BYTES) / BYTES_PER_POSITION);
    if (!(room >= MAX_MOVES)) throw new RangeError("The solver needs at least 6 MB of memory");
    this.visited = new Visited(room);
    this.frontier = new Frontier(room * WAITING_MOVES_PER_POSITION);
  }

  /** Empties the tables, leaving `packed` and the root at the starting position. */
  restart(): void {
    this.packed.rewind();
    this.visited.restart(this.packed.piles);
    this.frontier.clear();
  }

  /** Whether one more position, or the moves from it, might not fit. */
  isFull(): boolean {
    const { visited, frontier } = this;
    return visited.count + 1 >= visited.capacity || frontier.size + MAX_MOVES > frontier.capacity;
  }

  /** Queues the moves from the packed position, which is stored as `node`. */
  expand(node: NodeId, moveSet: MoveSet, handicap = 0): void {
    const { list, scorer, frontier } = this;
    const score = scorer.score();
    list.startWithBuilds();
    const hasty = moveSet === "likely" && list.room > 2;
    const goodEnough = hasty ? score - CLEAR_GAIN : -1;
    const builds = list.length;
    for (let index = 0; ; index++) {
      if (index === builds) {
        list.addOthers(moveSet !== "likely");
        if (moveSet === "all and pull-backs") list.addPullBacks();
      }
      if (index === list.length) return;
      const move = list.moves[index]!;
      const after = scorer.scoreAfter(move);
      frontier.push(node, move, after + handicap);
      if (after <= goodEnough) return;
    }
  }

  /** Plays the best waiting move, and stores where it leads if that is new. */
  advance(): NodeId {
    const { packed, visited, frontier } = this;
    frontier.pop();
    visited.load(frontier.node, packed.piles);
    packed.play(frontier.move);
    return visited.addIfNew(packed.piles, frontier.node, frontier.move);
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
