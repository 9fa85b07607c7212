import type { Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";
import type { Stop } from "@/lib/game/timeline";
import type { DeadEnd } from "@/lib/solver/advice";
import { type Finding, findingOf, type Report, solutionOf } from "@/lib/solver/lines";
import type { RunSolver } from "@/lib/solver/scheduler";
import type { Solution, Verdict } from "@/lib/solver/solve";
import { Inquiry } from "./inquiry";
import { Verdicts } from "./verdicts";

export type { DeadEnd };

const BUDGET_MS = { wayBack: 8000, par: 1000, deciding: 10_000, shortening: 1500 };
const REVIEW_MS = { perPosition: 30, least: 3000, most: 20_000 };
export const MAX_REVIEWED_POSITIONS = 2000;

export type Advice =
  | { readonly type: "move"; readonly move: Move }
  /** `undos` leads back to the last position proven winnable, if there is one. */
  | { readonly type: "lost"; readonly undos: number | null }
  | { readonly type: "undecided" };

/** One for each stop of a game, once there is one. */
export type Findings = readonly (Finding | undefined)[];

export interface Review {
  readonly findings: Findings;
  /** Whether the game is too long to review to its end. */
  readonly cutShort: boolean;
}

/**
 * Answers questions about positions, and what one finds out serves all the others. Aborting a
 * question rejects it with an AbortError.
 */
export class Analysis {
  private readonly verdicts = new Verdicts();

  constructor(private readonly run: RunSolver) {}

  async verdict(position: Position, budgetMs: number, signal?: AbortSignal): Promise<Verdict> {
    signal?.throwIfAborted();
    const { verdict } = this.verdicts.of(position);
    if (verdict !== "unknown") return verdict;
    const found = await this.run("solve", { position, budgetMs }, { signal });
    return this.verdicts.learn(position, found).verdict;
  }

  async advise(state: GameState, budgetMs: number, signal: AbortSignal): Promise<Advice> {
    signal.throwIfAborted();
    const { position } = state;
    const known = this.verdicts.of(position);
    const options = { signal, onProgress: this.learner([position]) };
    // A known win goes to the solver too, which keeps to the line that the player is following.
    const hint =
      known.verdict === "unwinnable"
        ? known
        : await this.run("hint", { position, budgetMs, known }, options);
    if (hint.verdict === "winnable") return { type: "move", move: hint.move };
    if (hint.verdict === "unknown") return { type: "undecided" };
    const earlier = oldestFirst(state.done).map((turn) => turn.before.position);
    const index = await this.lastWinnable(earlier, signal);
    return { type: "lost", undos: index < 0 ? null : earlier.length - index };
  }

  async deadEnd(position: Position, signal: AbortSignal): Promise<DeadEnd> {
    const found = await this.run("deadEnd", { position }, { signal });
    if (found.kind === "no-moves") this.verdicts.learn(position, { verdict: "unwinnable" });
    return found;
  }

  /** The count of the shortest line known after a brief search; null if that finds no win. */
  async par(position: Position, signal: AbortSignal): Promise<number | null> {
    const best = await this.shorten(position, BUDGET_MS.par, signal);
    // The first win that proved a hard deal is far too long to be its par.
    return best.verdict === "winnable" && this.verdicts.shortenedMs(position) ? best.moves : null;
  }

  /** Decides a position and, if it can be won, looks for a short line. `effort` scales both times. */
  async shortLine(position: Position, effort = 1, signal?: AbortSignal): Promise<Solution> {
    const verdict = await this.verdict(position, BUDGET_MS.deciding * effort, signal);
    if (verdict !== "winnable") return { verdict };
    return this.shorten(position, BUDGET_MS.shortening * effort, signal);
  }

  /** `shortLine` for a player to steer. Its answer is null until the first search ends. */
  lineSearch(position: Position, atOnce: boolean): Inquiry<Solution | null> {
    let best: Solution | null = null;
    const search = async (effort: number, signal: AbortSignal): Promise<void> => {
      best = await this.shortLine(position, effort, signal);
    };
    return new Inquiry({ search, answer: () => best }, atOnce);
  }

  review(stops: readonly Stop[], atOnce: boolean): Inquiry<Review> {
    const distinct: Position[] = [];
    // A hint or an end leaves the cards as they were.
    const indexOfStop = stops.map(({ state }) =>
      state.position === distinct.at(-1) ? distinct.length - 1 : distinct.push(state.position) - 1,
    );
    const positions = distinct.slice(0, MAX_REVIEWED_POSITIONS);
    const cutShort = positions.length < distinct.length;
    const { perPosition, least, most } = REVIEW_MS;
    const budgetMs = Math.min(Math.max(positions.length * perPosition, least), most);

    const found: Finding[] = [];
    let shown: Review | null = null;
    const answer = (): Review =>
      (shown ??= { findings: indexOfStop.map((index) => found[index]), cutShort });
    const onProgress = (finding: Finding): void => {
      const { index } = finding;
      found[index] = findingOf(index, this.verdicts.learn(positions[index]!, solutionOf(finding)));
      shown = null;
    };
    const search = (effort: number, signal: AbortSignal): Promise<unknown> => {
      const known = positions.map((position) => this.verdicts.of(position));
      known.forEach((solution, index) => (found[index] = findingOf(index, solution)));
      shown = null;
      const input = { positions, known, budgetMs: budgetMs * effort };
      return this.run("review", input, { signal, onProgress });
    };
    return new Inquiry({ search, answer, budgetMs }, atOnce);
  }

  private async shorten(
    position: Position,
    budgetMs: number,
    signal?: AbortSignal,
  ): Promise<Solution> {
    signal?.throwIfAborted();
    const known = this.verdicts.of(position);
    const isEnough =
      known.verdict === "winnable" && this.verdicts.shortenedMs(position) >= budgetMs;
    if (isEnough || known.verdict === "unwinnable") return known;
    const found = await this.run("solve", { position, shortest: true, budgetMs }, { signal });
    return this.verdicts.learn(position, found, budgetMs);
  }

  /** -1 if there is none. Only what lies between a known win and a known loss needs a search. */
  private async lastWinnable(game: readonly Position[], signal: AbortSignal): Promise<number> {
    const has = (verdict: Verdict) => (position: Position) =>
      this.verdicts.of(position).verdict === verdict;
    const won = game.findLastIndex(has("winnable"));
    const later = game.slice(won + 1);
    const lost = later.findIndex(has("unwinnable"));
    const positions = lost < 0 ? later : later.slice(0, lost);
    if (positions.length === 0) return won;
    const input = { positions, budgetMs: BUDGET_MS.wayBack };
    const options = { signal, onProgress: this.learner(positions) };
    const { index } = await this.run("lastWinnable", input, options);
    return index === null ? won : won + 1 + index;
  }

  private learner(positions: readonly Position[]): Report {
    return (finding) => this.verdicts.learn(positions[finding.index]!, solutionOf(finding));
  }
}
