import type { Race } from "@/lib/api/race";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { type Queries, transaction } from "@/lib/server/db/client";
import { lockPlayer } from "@/lib/server/players/players";
import { Refusal } from "@/lib/server/refusal";
import { withRoom } from "./limits";
import { admit, obstacleTo, openLobby } from "./lobby";
import {
  asHost,
  changeRace,
  findRace,
  isHost,
  lockRace,
  lockRaces,
  notARacer,
  phaseOf,
  racerOf,
  raceView,
  readRaces,
  type StoredRace,
} from "./races";

/** Everyone who asks gets the same lobby. A racer who has finished need not wait for the rest. */
export function rematch(code: string, playerId: string): Promise<Race> {
  return transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const race = await lockRace(tx, code);
    requireFinished(race, playerId);
    const codes = race.rematchCode ? [race.rematchCode] : [];
    await lockRaces(tx, codes);
    const [called] = (await readRaces(tx, codes)).values();
    const next = called ?? (await callRematch(tx, race, playerId));
    if (racerOf(race, playerId) && !obstacleTo(next, playerId)) await admit(tx, next, playerId);
    return raceView(await findRace(tx, next.code));
  });
}

function requireFinished(race: StoredRace, playerId: string): void {
  const [racer, hosts] = [racerOf(race, playerId), isHost(race, playerId)];
  if (!racer && !hosts) throw notARacer(403);
  if (phaseOf(race) === "over") return;
  if (hosts) throw new Refusal(409, "still-racing", t.phrase("end-first"));
  if (!racer?.finishedAt) throw new Refusal(409, "still-racing", t.phrase("still-racing"));
}

/** A host's rematch brings the racers along. It keeps a grade, but not a deal that they now know. */
async function callRematch(tx: Queries, race: StoredRace, playerId: string): Promise<StoredRace> {
  const { cells, suits, grade, locked, host } = race.host ? asHost(race, playerId) : race;
  const choice = { cells, suits, grade, dealNumber: null };
  const { code } = await openLobby(tx, playerId, { ...choice, locked, hostId: host?.id ?? null });
  if (host) {
    const coming = await withRoom(
      tx,
      race.racers.map((racer) => racer.playerId),
    );
    await tx.racer.createMany({
      data: coming.map((playerId) => ({ raceCode: code, playerId, joinedAt: now() })),
    });
  }
  await changeRace(tx, race.code, { rematchCode: code });
  return findRace(tx, code);
}
