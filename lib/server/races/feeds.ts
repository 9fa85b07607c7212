import { HEARTBEAT_MS, type Race } from "@/lib/api/race";
import { db } from "@/lib/server/db/client";
import { subscribe } from "@/lib/server/db/subscriptions";
import { logger } from "@/lib/server/logger";
import { processWide } from "@/lib/server/processWide";
import { RACES_TOPIC } from "./changes";
import { grouped } from "./grouped";
import { raceView, readRaces } from "./view";

/** Null means that the race is gone, or cannot be read just now. */
export type Watcher = (race: Race | null) => void;

/** One race's watchers on this instance, who share each reading of it. */
interface Feed {
  readonly watchers: Set<Watcher>;
  /** Whether a reading is asked for and has not begun, and so will see every change until now. */
  due: boolean;
  timer?: NodeJS.Timeout;
}

const feeds = processWide("races.feeds", () => {
  subscribe(RACES_TOPIC, (codes) => (codes?.split(" ") ?? [...feeds.keys()]).forEach(refresh));
  return new Map<string, Feed>();
});
const readSoon = processWide("races.reader", () => grouped(readForWatchers));

/** Tells `watcher` of the whole race now, at every change, and at each heartbeat. */
export function watchRace(code: string, watcher: Watcher): () => void {
  const feed = feeds.get(code) ?? { watchers: new Set<Watcher>(), due: false };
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
  void readSoon([code, feed]).then((race) => {
    clearTimeout(feed.timer);
    if (race && feed.watchers.size > 0) {
      feed.timer = setTimeout(() => refresh(code), msToNextEvent(race)).unref();
    }
    for (const watcher of feed.watchers) watcher(race);
  });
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
