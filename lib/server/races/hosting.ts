// What only a race's host can do.
import type { HostView, Race } from "@/lib/api/race";
import { t } from "@/lib/messages/en/roomProblems";
import { now } from "@/lib/server/clock";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { Refusal } from "@/lib/server/refusal";
import {
  announce,
  asHost,
  changeRace,
  type DealChoice,
  dropRacer,
  findRace,
  lockRace,
  notStarted,
  phaseOf,
  raceView,
  type StoredRace,
} from "./races";

export async function hostView(code: string, hostId?: string): Promise<HostView> {
  return { deal: asHost(await findRace(await db(), code), hostId).dealNumber };
}

export function changeDeal(code: string, choice: DealChoice, hostId?: string): Promise<Race> {
  return inOwnLobby(code, hostId, (tx) => changeRace(tx, code, choice));
}

export function setLocked(code: string, locked: boolean, hostId?: string): Promise<Race> {
  return inOwnLobby(code, hostId, (tx) => changeRace(tx, code, { locked }));
}

/** They can join again, as under a better name, unless the lobby is locked. */
export function removeRacer(code: string, id: string, hostId?: string): Promise<void> {
  return inOwnLobby(code, hostId, async (tx, { racers }) => {
    const racer = racers.find((each) => each.id === id);
    if (racer) await dropRacer(tx, code, racer.playerId);
  });
}

export function cancelRace(code: string, hostId?: string): Promise<void> {
  return inOwnLobby(code, hostId, async (tx) => {
    await tx.race.delete({ where: { code } });
    await announce(tx, [code]);
  });
}

/** Brings the time limit forward, as when the bell rings. Ending twice changes nothing. */
export function endRace(code: string, hostId?: string): Promise<Race> {
  return transaction(async (tx) => {
    const race = asHost(await lockRace(tx, code), hostId);
    const phase = phaseOf(race);
    if (phase === "lobby" || phase === "countdown") throw notStarted();
    return phase === "over" ? raceView(race) : changeRace(tx, code, { endsAt: now() });
  });
}

function inOwnLobby<T>(
  code: string,
  hostId: string | undefined,
  work: (tx: Queries, lobby: StoredRace) => Promise<T>,
): Promise<T> {
  return transaction(async (tx) => {
    const race = asHost(await lockRace(tx, code), hostId);
    if (phaseOf(race) === "lobby") return work(tx, race);
    throw new Refusal(409, "race-started", t.phrase("too-late-to-change"));
  });
}
