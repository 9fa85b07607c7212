import { replaySchema } from "@/lib/api/leaderboard";
import { loadDaily } from "@/lib/client/daily/daily";
import { lockedDaily } from "@/lib/client/daily/dailyLock";
import { fetchJson, isTemporary } from "@/lib/client/network/http";
import { finishedGame } from "@/lib/client/storage/history";
import { numberedDeal } from "@/lib/engine/deal";
import type { Position } from "@/lib/engine/position";
import { fail, ok, type Result, unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import type { Deal, GameLog } from "@/lib/game/log";
import { gameTimeline, lineTimeline, type Stop } from "@/lib/game/timeline";
import { parseBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { parseLine } from "@/lib/notation/moveText";
import { problemText } from "@/lib/client/network/problemText";
import { rulesInQuery } from "./positionLink";
import { unpackLog } from "./replayLink";
import { findShortLine } from "./shortLine";

export interface ReplaySource {
  readonly deal: Deal;
  readonly stops: readonly Stop[];
  /** Whose game it is, or what line. */
  readonly credit: string;
  /** None for a solver's line. */
  readonly log?: GameLog;
  readonly par?: number | null;
}

export type ReplayFault = { readonly message: string } | { readonly lockedDaily: string };
type Loaded = Result<ReplaySource, ReplayFault>;

const refuse = (message: string): Loaded => fail({ message });

/** What a /replay address stands for: a par line, a link's own log, or a game by its id. */
export async function loadReplay({ pathname, searchParams, hash }: URL): Promise<Loaded> {
  const id = pathname.split("/")[2];
  const date = searchParams.get("daily");
  if (id === "par") return date === null ? dealPar(searchParams) : dailyPar(date);
  if (id === "shared") {
    const log = await unpackLog(hash.slice(1));
    return log.ok ? played(log.value, "A shared game") : refuse(log.error);
  }
  if (!id) return refuse("This address names no game");

  const own = await finishedGame(id);
  if (own) return played(own.log, "Your game", own.par);
  const answer = await fetchJson(`/api/replays/${id}`, replaySchema);
  if (answer.ok) {
    const { log, name, rank } = answer.value;
    return played(log, rank ? `\u2068${name}\u2069, rank ${rank}` : name);
  }
  return refuse(
    isTemporary(answer.error)
      ? `This game is not on this device. ${problemText(answer.error)}`
      : "This game is not on this device, and is not public. A daily's replays open when its board closes; a practice game travels by its share link",
  );
}

async function played(log: GameLog, credit: string, par?: number | null): Promise<Loaded> {
  const stops = gameTimeline(log);
  if (!stops.ok) return refuse(`This game breaks the rules. ${stops.error.message}`);
  const date = "number" in log.deal ? null : await lockedDaily(stops.value[0]!.state.start);
  return date
    ? fail({ lockedDaily: date })
    : ok({ deal: log.deal, stops: stops.value, credit, log, par });
}

async function dealPar(query: URLSearchParams): Promise<Loaded> {
  const number = parseDealNumber(query.get("deal") ?? "");
  if (!number.ok) return refuse(number.error);
  const rules = rulesInQuery(query);
  if (!rules.ok) return refuse(rules.error);
  return solved({ number: number.value }, numberedDeal(number.value, rules.value));
}

async function dailyPar(date: string): Promise<Loaded> {
  const daily = await loadDaily(date || undefined);
  if (!daily.ok) {
    return refuse(
      daily.error === "offline"
        ? "That day's deal is not on this device, and the server cannot be reached"
        : "That day has no daily",
    );
  }
  const { board, line } = daily.value;
  const deal = { daily: daily.value.date, board };
  const start = unwrap(parseBoard(board, STANDARD_RULES));
  if (line)
    return ok({ deal, stops: lineTimeline(start, parseLine(start, line)), credit: "The par line" });
  const locked = await lockedDaily(start);
  return locked ? fail({ lockedDaily: locked }) : solved(deal, start);
}

async function solved(deal: Deal, position: Position): Promise<Loaded> {
  const solution = await findShortLine(position);
  if (solution.verdict === "winnable") {
    return ok({
      deal,
      stops: lineTimeline(position, solution.line),
      credit: "The shortest line that this device found",
    });
  }
  return refuse(
    solution.verdict === "unwinnable"
      ? "This deal cannot be won with these cells and suits, so it has no par line"
      : "No win was found in the time allowed. The Solver page can search for longer",
  );
}
