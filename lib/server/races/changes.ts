import { now } from "@/lib/server/clock";
import type { Queries } from "@/lib/server/db/client";
import { publish } from "@/lib/server/db/subscriptions";

/** Its messages are the codes of races that changed, with spaces between. */
export const RACES_TOPIC = "races";

/** Always in one order, so that two instances cannot wait for each other. */
export async function lockRaces(tx: Queries, codes: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "Race" WHERE code = ANY(${codes}::text[]) ORDER BY code FOR NO KEY UPDATE`;
}

export function announce(tx: Queries, codes: readonly string[]): Promise<void> {
  return publish(tx, RACES_TOPIC, codes.join(" "));
}

/** Ends the race if nobody is left playing. */
export async function endIfFinished(tx: Queries, code: string): Promise<void> {
  const moment = now();
  await tx.race.updateMany({
    where: { code, endsAt: { gt: moment }, racers: { none: { finishedAt: null } } },
    data: { endsAt: moment },
  });
}

/** The caller holds the race's lock. A race goes with its last racer. */
export async function dropSeat(tx: Queries, code: string, playerId: string): Promise<void> {
  await tx.racer.deleteMany({ where: { raceCode: code, playerId } });
  await tx.race.deleteMany({ where: { code, racers: { none: {} } } });
  await endIfFinished(tx, code);
  await announce(tx, [code]);
}
