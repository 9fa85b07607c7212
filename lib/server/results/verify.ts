import { sameRules, STANDARD_RULES } from "@/lib/engine/rules";
import { dailyDate, type GameLog, MAX_ACTIONS, startingPosition } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { replay } from "@/lib/game/replay";
import { type Outcome, outcomeOf } from "@/lib/game/score";
import { formatNumber, levelName } from "@/lib/game/wording";
import { formatBoard } from "@/lib/notation/boardText";
import type { StoredDaily } from "@/lib/server/daily/store";
import { Refusal } from "@/lib/server/refusal";

export interface VerifiedGame {
  /** With the server's own board text, so that one game always has the same JSON. */
  readonly log: GameLog;
  readonly outcome: Outcome;
}

/** Replays a log on the stored layout. Nothing but its actions is believed. */
export function verifyDailyGame(daily: StoredDaily, json: unknown): VerifiedGame {
  const sent = readLog(json);
  const mismatch = mismatchOf(daily, sent);
  if (mismatch) throw new Refusal(422, "wrong-deal", mismatch);

  const log = {
    ...sent,
    id: sent.id.toLowerCase(),
    deal: { daily: daily.date, board: daily.board },
  };
  const state = replay(log);
  if (!state.ok) {
    const { index, message } = state.error;
    throw new Refusal(422, "illegal-log", message, { fields: { index } });
  }
  if (state.value.status === "playing") {
    throw new Refusal(
      422,
      "unfinished-log",
      'The game is unfinished: a log ends in a win or "end".',
    );
  }
  return { log, outcome: outcomeOf(state.value) };
}

function readLog(json: unknown): GameLog {
  const { actions } = (json ?? {}) as { actions?: unknown };
  if (Array.isArray(actions) && actions.length > MAX_ACTIONS) {
    throw new Refusal(413, "too-large", `The log has over ${formatNumber(MAX_ACTIONS)} actions.`);
  }
  const log = parseLog(json);
  if (!log.ok) throw new Refusal(400, "bad-log", `${log.error}.`);
  return log.value;
}

function mismatchOf({ date, board }: StoredDaily, { kind, rules, deal }: GameLog): string | null {
  if (kind !== "daily") return `This is a ${kind} game, not a daily.`;
  if (dailyDate(deal) !== date) return `This log is for another deal than the daily of ${date}.`;
  if (!sameRules(rules, STANDARD_RULES))
    return `The daily's rules are ${levelName(STANDARD_RULES)}.`;
  if ("board" in deal && deal.board === board) return null;
  const position = startingPosition(deal, rules);
  if (!position.ok) return `The log's deal is not valid. ${position.error}`;
  return formatBoard(position.value) === board
    ? null
    : `The log's board is not the deal of ${date}.`;
}
