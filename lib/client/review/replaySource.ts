import { replaySchema } from "@/lib/api/leaderboard";
import { analysis } from "@/lib/client/analysis";
import { loadDaily } from "@/lib/client/daily/daily";
import { fetchJson, isTemporary } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { finishedGame } from "@/lib/client/storage/history";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { fail, type Fault, ok, type Result, unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import type { Deal, GameLog } from "@/lib/game/log";
import { gameTimeline, lineTimeline, type Stop } from "@/lib/game/timeline";
import { t } from "@/lib/messages/en/replay";
import { t as viewer } from "@/lib/messages/en/viewer";
import type { Phrase } from "@/lib/messages/translator";
import { parseBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { parseLine } from "@/lib/notation/moveText";
import { dailyLock, rulesInQuery } from "./positionLink";
import { unpackLog } from "./replayLink";

export interface ReplaySource {
  readonly deal: Deal;
  readonly stops: readonly Stop[];
  /** Whose game it is, or what line. */
  readonly credit: Phrase;
  /** None for a solver's line. */
  readonly log?: GameLog;
  readonly par?: number | null;
}

type Loaded = Result<ReplaySource, Fault>;

/** What a /replay address stands for: a par line, a link's own log, or a game by its id. */
export async function loadReplay({ pathname, searchParams, hash }: URL): Promise<Loaded> {
  const id = pathname.split("/")[2];
  const date = searchParams.get("daily");
  if (id === "par") return date === null ? dealPar(searchParams) : dailyPar(date);
  if (id === "shared") {
    const log = await unpackLog(hash.slice(1));
    return log.ok ? played(log.value, t.phrase("shared-game")) : fail(log.fault);
  }
  if (!id) return fail(t.phrase("no-game-named"));

  const own = await finishedGame(id);
  if (own) return played(own.log, t.phrase("own-game"), own.par);
  const answer = await fetchJson(`/api/replays/${id}`, replaySchema);
  if (answer.ok) {
    const { log, name, rank } = answer.value;
    return played(
      log,
      rank ? t.phrase("ranked-game", { name, rank }) : t.phrase("player-game", { name }),
    );
  }
  if (!isTemporary(answer.error)) return fail(t.phrase("game-not-public"));
  return fail(t.phrase("game-out-of-reach", { cause: problemText(answer.error) }));
}

async function played(log: GameLog, credit: Phrase, par?: number | null): Promise<Loaded> {
  const stops = gameTimeline(log);
  if (!stops.ok) return fail(t.phrase("game-illegal", { cause: stops.error.fault }));
  const locked = "number" in log.deal ? null : await dailyLock(stops.value[0]!.state.start);
  return locked ? fail(locked) : ok({ deal: log.deal, stops: stops.value, credit, log, par });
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
  const { board, line } = daily.value;
  const deal = { daily: daily.value.date, board };
  const start = unwrap(parseBoard(board, STANDARD_RULES));
  if (line) {
    const stops = lineTimeline(start, parseLine(start, line));
    return ok({ deal, stops, credit: t.phrase("par-line") });
  }
  const locked = await dailyLock(start);
  return locked ? fail(locked) : solved(deal, start);
}

async function solved(deal: Deal, position: Position): Promise<Loaded> {
  const solution = await analysis.shortLine(position).catch(() => null);
  if (!solution) return fail(viewer.phrase("solver-stopped"));
  if (solution.verdict === "unwinnable") return fail(t.phrase("par-unwinnable"));
  if (solution.verdict === "unknown") return fail(t.phrase("par-unknown"));
  return ok({ deal, stops: lineTimeline(position, solution.line), credit: t.phrase("found-line") });
}
