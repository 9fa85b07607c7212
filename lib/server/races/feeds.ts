import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS, type Race } from "@/lib/api/race";
import { apartFromProgress, progressOf } from "@/lib/api/raceProgress";
import { grouped } from "@/lib/server/db/batch";
import { db } from "@/lib/server/db/client";
import { subscribe } from "@/lib/server/db/subscriptions";
import { logger } from "@/lib/server/logger";
import { processWide } from "@/lib/server/processWide";
import { RACES_TOPIC, raceView, readRaces } from "./races";

/** The pause between a race's events, so that forty phones are not woken for each of forty moves. */
const REST_MS_A_RACER = 1.5;

/** One reading of a race, written out once for all its watchers. */
interface News {
  readonly whole: Uint8Array;
  /** Enough for a watcher whose last news had the same `rest`. */
  readonly progress: Uint8Array;
  readonly rest: string;
}

/** Null means that the race is gone, or cannot be read just now. */
type Watcher = (news: News | null) => void;

/** One race's watchers on this instance, who share each reading of it. */
interface Feed {
  readonly watchers: Set<Watcher>;
  /** Whether a reading is asked for and has not begun, and so will see every change until now. */
  due: boolean;
  /** By `performance.now`. */
  restsUntil: number;
  timer?: NodeJS.Timeout;
}

const feeds = processWide("races.feeds", () => {
  subscribe(RACES_TOPIC, (codes) => (codes?.split(" ") ?? [...feeds.keys()]).forEach(refresh));
  return new Map<string, Feed>();
});
const readSoon = processWide("races.reader", () => grouped(readForWatchers));

/** Tells `watcher` of the whole race now, at every change, and at each heartbeat. */
export function watchRace(code: string, watcher: Watcher): () => void {
  const feed = feeds.get(code) ?? { watchers: new Set<Watcher>(), due: false, restsUntil: 0 };
  feeds.set(code, feed);
  feed.watchers.add(watcher);
  refresh(code);
  return () => {
    if (!feed.watchers.delete(watcher) || feed.watchers.size > 0) return;
    clearTimeout(feed.timer);
    feeds.delete(code);
  };
}

function refresh(code: string): void {
  const feed = feeds.get(code);
  if (!feed || feed.due) return;
  feed.due = true;
  void tellWatchers(code, feed);
}

async function tellWatchers(code: string, feed: Feed): Promise<void> {
  const restMs = feed.restsUntil - performance.now();
  if (restMs > 0) await sleep(restMs);
  const race = await readSoon([code, feed]);
  clearTimeout(feed.timer);
  if (race && feed.watchers.size > 0) {
    feed.restsUntil = performance.now() + REST_MS_A_RACER * race.racers.length;
    feed.timer = setTimeout(() => refresh(code), msToNextEvent(race)).unref();
  }
  const news = race && newsOf(race);
  for (const watcher of feed.watchers) watcher(news);
}

function newsOf(race: Race): News {
  return {
    whole: Buffer.from(`data: ${JSON.stringify(race)}\n\n`),
    progress: Buffer.from(`event: progress\ndata: ${JSON.stringify(progressOf(race))}\n\n`),
    rest: apartFromProgress(race),
  };
}

async function readForWatchers(wanted: [string, Feed][]): Promise<(Race | null)[]> {
  for (const [, feed] of wanted) feed.due = false;
  const codes = wanted.map(([code]) => code);
  try {
    const races = await readRaces(await db(), codes);
    return codes.map((code) => (races.has(code) ? raceView(races.get(code)!) : null));
  } catch (error) {
    logger().warn({ error }, "Races could not be read for their streams");
    return codes.map(() => null);
  }
}

/** The deal's showing and the time limit change nothing in the database, so nothing announces them. */
function msToNextEvent({ phase, now, startsAt, endsAt }: Race): number {
  const next = phase === "countdown" ? startsAt : phase === "running" ? endsAt : null;
  return Math.min(HEARTBEAT_MS, next ? Date.parse(next) - Date.parse(now) : Infinity);
}
