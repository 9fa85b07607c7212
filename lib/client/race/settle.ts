import { replaySchema } from "@/lib/api/leaderboard";
import {
  atTimeLimit,
  isFinishInTime,
  type Race,
  RACE_LIFE_MS,
  type Racer,
  racesSchema,
} from "@/lib/api/race";
import { fetchJson } from "@/lib/client/network/http";
import { serverNow } from "@/lib/client/network/serverClock";
import { transact } from "@/lib/client/storage/database";
import { unwrap } from "@/lib/engine/result";
import { conclusionOf } from "@/lib/game/conclusion";
import { openGame } from "@/lib/game/game";
import { createRaceSender } from "./connection";
import { loadRaceGame, overruleRaceGame, saveRaceGame, unfinishedRaceGames } from "./raceSaves";

/** Long past the limit, so that no error in the device's clock ends a race that is on. */
const ABANDONED_MS = 86_400_000;

/** Makes this device's games agree with their races' standings, even if it never returns to them. */
export async function settleRaces(): Promise<void> {
  const ids = await idsOfRecentGames();
  const answer = ids.size > 0 ? await fetchJson("/api/races", racesSchema) : null;
  for (const race of answer?.ok ? answer.value.races : []) {
    const own = race.racers.find(({ id }) => ids.has(id));
    if (own) await settle(race, own);
  }
  for (const [code, log] of await unfinishedRaceGames()) {
    if (serverNow() - Date.parse(log.startedAt) < ABANDONED_MS) continue;
    await saveRaceGame(code, atTimeLimit(unwrap(openGame(log))));
  }
}

async function idsOfRecentGames(): Promise<Set<string>> {
  const finished = await transact((transaction) => transaction.historyWhere("bestsKey", "race"));
  const recent = finished.filter(({ startedAt }) => serverNow() - startedAt < RACE_LIFE_MS);
  return new Set([...recent, ...(await unfinishedRaceGames()).values()].map(({ id }) => id));
}

async function settle({ code, phase }: Race, own: Racer): Promise<void> {
  const game = await loadRaceGame(code, own.id);
  if (!game || conclusionOf(game.state) === own.status) return;
  if (phase === "over") {
    const replay = await fetchJson(`/api/replays/${own.id}`, replaySchema);
    if (replay.ok) await overruleRaceGame(code, replay.value.log);
  } else if (own.status === "playing" && isFinishInTime(game.state)) {
    createRaceSender(code, 0).send(game.log.actions);
  }
}
