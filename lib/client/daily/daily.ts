import { type Daily, dailySchema, startSchema } from "@/lib/api/daily";
import { fetchJson, isTemporary } from "@/lib/client/network/http";
import { ensurePlayer } from "@/lib/client/network/player";
import { serverNow } from "@/lib/client/network/serverClock";
import { keepRecord, readRecord } from "@/lib/client/storage/database";
import { fail, ok, type Result } from "@/lib/engine/result";
import { addDays } from "@/lib/game/calendar";

/** How long a poor connection may hold up a deal that is already on the device. */
const PATIENCE_MS = 2500;
const LATEST = "latest";

export type DailyFault = "offline" | "not-found";

/** Today's daily, or that of `date`. Offline, a copy passes as today's only until its day ends. */
export async function loadDaily(date?: string): Promise<Result<Daily, DailyFault>> {
  const stored = await readCopy(date ?? LATEST);
  const copy = stored && (date || serverNow() < Date.parse(stored.endsAt)) ? stored : null;
  const url = date ? `/api/daily/${encodeURIComponent(date)}` : "/api/daily";
  const answer = await fetchJson(url, dailySchema, copy ? { timeoutMs: PATIENCE_MS } : {});
  if (!answer.ok) {
    if (!isTemporary(answer.error)) return fail("not-found");
    return copy ? ok(copy) : fail("offline");
  }
  const keys = [answer.value.date, ...(date ? [] : [LATEST])];
  await Promise.all(keys.map((key) => keepRecord("dailies", key, answer.value)));
  return answer;
}

/** The dailies whose leaderboards are open and whose deals are within reach, newest first. */
export async function openDailies(): Promise<Daily[]> {
  const today = await loadDaily();
  const latest = today.ok ? today.value : await readCopy(LATEST);
  if (!latest) return [];
  const eve = addDays(latest.date, -1);
  const copy = await readCopy(eve);
  const before = copy ? ok(copy) : latest.number > 1 && (await loadDaily(eve));
  return [latest, ...(before && before.ok ? [before.value] : [])].filter(isOpen);
}

export function isOpen(daily: Pick<Daily, "closesAt">): boolean {
  return serverNow() < Date.parse(daily.closesAt);
}

/** Never retried: a start that is reported late could not be server-timed anyway. */
export async function noteDailyStart(date: string): Promise<void> {
  const player = await ensurePlayer();
  if (player.ok) await fetchJson(`/api/daily/${date}/start`, startSchema, { method: "POST" });
}

function readCopy(key: string): Promise<Daily | null> {
  return readRecord("dailies", key, dailySchema);
}
