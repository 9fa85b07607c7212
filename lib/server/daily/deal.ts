// Deals that nobody can predict or look up, each with a win that has been replayed.
import { randomInt } from "node:crypto";
import { shuffledDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { type Band, distanceTo, type Grade, gradeOf } from "@/lib/game/grade";
import { t } from "@/lib/messages/en/problems";
import { formatBoard } from "@/lib/notation/boardText";
import { formatLine } from "@/lib/notation/moveText";
import { unavailable } from "@/lib/server/refusal";
import { runSolver } from "@/lib/server/solver";
import { POSITIONS } from "@/lib/solver/budget";
import type { Solution } from "@/lib/solver/solve";

/** At worst about one shuffle in 150 makes a daily, so these are never used up. */
const MAX_SHUFFLES = 10_000;
/** A proof is short when, after a glance, the line and the bound are at most this far apart. */
const PROMISING_GAP = 4;

/** From Sunday, as `getUTCDay` counts: gentle on Monday, rising to a hard weekend. */
const WEEK: readonly Band[] = [
  [5, 25],
  [80, 100],
  [67, 90],
  [50, 66],
  [42, 60],
  [34, 52],
  [15, 33],
];

type When = "ahead" | "atOnce";

export interface DailyDeal {
  readonly board: string;
  readonly line: string;
  readonly par: number;
  readonly parProven: true;
  readonly grade: Grade;
  readonly forgiveness: number;
}

function* shuffles(rules: Rules): Generator<Position, never> {
  for (let shuffle = 0; shuffle < MAX_SHUFFLES; shuffle++) {
    yield shuffledDeal(rules, (cardsLeft) => randomInt(cardsLeft));
  }
  throw unavailable(t.phrase("too-busy"));
}

/** Of any grade, unless one is given. */
export async function winnableBoard(rules: Rules, grade: Grade | null): Promise<string> {
  for (const deck = shuffles(rules); ;) {
    const position = deck.next().value;
    const { verdict } = await runSolver("solve", { position, maxPositions: POSITIONS.anyDeal });
    if (verdict !== "winnable") continue;
    if (!grade || gradeOf(await runSolver("forgiveness", { position })) === grade) {
      return formatBoard(position);
    }
  }
}

/** While players wait, both of the solver's threads look for it. */
export async function dailyDeal(
  date: string,
  when: When,
  signal?: AbortSignal,
): Promise<DailyDeal> {
  if (when === "ahead") return firstToSuit(date, when, signal);
  const found = new AbortController();
  const searches = [1, 2].map(() => firstToSuit(date, when, found.signal));
  return Promise.race(searches).finally(() => found.abort());
}

/** The first shuffle that suits the day of the week, and whose par is proven within the budget. */
async function firstToSuit(date: string, when: When, signal?: AbortSignal): Promise<DailyDeal> {
  const band = WEEK[new Date(date).getUTCDay()]!;
  const shortest = (position: Position, maxPositions: number): Promise<Solution> =>
    runSolver("solve", { position, shortest: true, maxPositions }, { signal });
  for (const deck = shuffles(STANDARD_RULES); ;) {
    const position = deck.next().value;
    if (when === "atOnce" && !isPromising(await shortest(position, POSITIONS.daily.glance)))
      continue;
    const forgiveness = await runSolver("forgiveness", { position }, { signal });
    if (distanceTo(band, forgiveness) > 0) continue;
    const best = await shortest(position, POSITIONS.daily[when]);
    if (best.verdict !== "winnable" || !best.proven) continue;
    return {
      board: formatBoard(position),
      line: formatLine(position, best.line),
      par: unwrap(countWinningLine(position, best.line)),
      parProven: true,
      grade: gradeOf(forgiveness),
      forgiveness,
    };
  }
}

function isPromising(glance: Solution): boolean {
  return glance.verdict === "winnable" && glance.moves - glance.lowerBound <= PROMISING_GAP;
}
