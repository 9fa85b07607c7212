import type { Daily } from "@/lib/api/daily";
import { replaySchema } from "@/lib/api/leaderboard";
import { analysis } from "@/lib/client/analysis";
import { isOpen, loadDaily } from "@/lib/client/daily/daily";
import { isAttemptOver, openDailyOf } from "@/lib/client/daily/dailyLock";
import { fetchJson, isTemporary } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { solverFault } from "@/lib/client/solverFault";
import { finishedGame } from "@/lib/client/storage/history";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { fail, type Fault, ok, type Result, unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { conclusionOf } from "@/lib/game/conclusion";
import { continues, type Deal, type GameLog } from "@/lib/game/log";
import { gameTimeline, lineTimeline, type Stop } from "@/lib/game/timeline";
import { t } from "@/lib/messages/en/replay";
import type { Phrase } from "@/lib/messages/translator";
import { parseBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { parseLine } from "@/lib/notation/moveText";
import { lockedUntilClose, rulesInQuery } from "./positionLink";
import { unpackLog } from "./replayLink";

export interface ReplaySource {
  readonly deal: Deal;
  readonly stops: readonly Stop[];
  /** Whose game it is, or what line. */
  readonly credit: Phrase;
  /** None for a solver's line. */
  readonly log?: GameLog;
  readonly isOwn?: boolean;
  readonly par?: number | null;
  /** The daily that the game is of, while its leaderboard is open: no better line may be shown. */
  readonly openDaily?: Daily | null;
}

type Loaded = Result<ReplaySource, Fault>;

/** What a /replay address stands for: a par line, a link's own log, or a game by its id. */
export async function loadReplay({ pathname, searchParams, hash }: URL): Promise<Loaded> {
  const id = pathname.split("/")[2];
  const date = searchParams.get("daily");
  if (id === "par") return date === null ? dealPar(searchParams) : dailyPar(date);
  if (id === "shared") {
    const log = await unpackLog(hash.slice(1));
    if (!log.ok) return fail(log.fault);
    const own = await finishedGame(log.value.id);
    const isOwn = own !== null && continues(own.log, log.value);
    return played(log.value, () => t.phrase("shared-game"), { isOwn });
  }
  if (!id) return fail(t.phrase("no-game-named"));

  const own = await finishedGame(id);
  if (own) return played(own.log, () => t.phrase("own-game"), { isOwn: true, par: own.par });
  const answer = await fetchJson(`/api/replays/${id}`, replaySchema);
  if (answer.ok) {
    const { log, name, rank } = answer.value;
    return played(log, (won) =>
      won && rank ? t.phrase("ranked-game", { name, rank }) : t.phrase("player-game", { name }),
    );
  }
  if (!isTemporary(answer.error)) return fail(t.phrase("game-not-public"));
  return fail(t.phrase("game-out-of-reach", { cause: problemText(answer.error) }));
}

/** Of an open daily's games, a player sees only their own, once their attempt is over. */
export async function played(
  log: GameLog,
  credit: (won: boolean) => Phrase,
  { isOwn, par }: Pick<ReplaySource, "isOwn" | "par"> = {},
): Promise<Loaded> {
  const stops = gameTimeline(log);
  if (!stops.ok) return fail(t.phrase("game-illegal", { cause: stops.error.fault }));
  const { state } = stops.value.at(-1)!;
  const openDaily = "number" in log.deal ? null : await openDailyOf(state.start);
  if (openDaily && !(isOwn && (await isAttemptOver(openDaily.date)))) {
    return fail(lockedUntilClose(openDaily));
  }
  const won = conclusionOf(state) === "won";
  return ok({
    deal: log.deal,
    stops: stops.value,
    credit: credit(won),
    log,
    isOwn,
    par,
    openDaily,
  });
}

async function dealPar(query: URLSearchParams): Promise<Loaded> {
  const number = parseDealNumber(query.get("deal") ?? "");
  if (!number.ok) return fail(number.fault);
  const rules = rulesInQuery(query);
  if (!rules.ok) return fail(rules.fault);
  return solved({ number: number.value }, numberedDeal(number.value, rules.value));
}

async function dailyPar(date: string): Promise<Loaded> {
  const daily = await loadDaily(date || undefined);
  if (!daily.ok) {
    return fail(t.phrase(daily.error === "offline" ? "daily-out-of-reach" : "no-daily"));
  }
  const { board, line, parProven } = daily.value;
  const deal = { daily: daily.value.date, board };
  const start = unwrap(parseBoard(board, STANDARD_RULES));
  if (line) {
    const stops = lineTimeline(start, parseLine(start, line));
    return ok({ deal, stops, credit: t.phrase(parProven ? "proven-line" : "par-line") });
  }
  return isOpen(daily.value) ? fail(lockedUntilClose(daily.value)) : solved(deal, start);
}

async function solved(deal: Deal, position: Position): Promise<Loaded> {
  const solution = await analysis.shortLine(position).catch(() => null);
  if (!solution) return fail(solverFault());
  if (solution.verdict === "unwinnable") return fail(t.phrase("par-unwinnable"));
  if (solution.verdict === "unknown") return fail(t.phrase("par-unknown"));
  const credit = t.phrase(solution.proven ? "proven-line" : "found-line");
  return ok({ deal, stops: lineTimeline(position, solution.line), credit });
}
