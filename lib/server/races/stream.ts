import { HEARTBEAT_MS, type Race } from "@/lib/api/race";
import { t } from "@/lib/messages/en/roomProblems";
import { grouped } from "@/lib/server/db/batch";
import { db } from "@/lib/server/db/client";
import { subscribe } from "@/lib/server/db/subscriptions";
import { env } from "@/lib/server/env";
import { clientAddress } from "@/lib/server/http/caller";
import { logger } from "@/lib/server/logger";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { onShutdown } from "@/lib/server/shutdown";
import { findRace, RACES_TOPIC, raceView, readRaces } from "./races";

/** Streams open at once on one instance. */
export const MAX_STREAMS = { all: 2000, race: 50, address: 200 };

/** A reader this many events behind is let go. It loses nothing: each event is the whole race. */
const MAX_BACKLOG = 100;

const HEADERS = {
  "Content-Type": "text/event-stream",
  // Compression and proxies would otherwise hold events back.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

const open = processWide("races.streams", () => new Set<{ code: string; address: string }>());

/** Server-Sent Events, each of them the whole race. */
export async function raceStream(request: Request, code: string): Promise<Response> {
  await findRace(await db(), code);
  const slot = { code, address: clientAddress(request) };
  requireRoom(slot);

  let release: () => void;
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      const end = (): void => {
        if (!open.has(slot)) return;
        release();
        controller.close();
      };
      const unwatch = watchRace(code, (race) => {
        if (!race || controller.desiredSize! < -MAX_BACKLOG) return end();
        controller.enqueue(Buffer.from(`data: ${JSON.stringify(race)}\n\n`));
      });
      const withdraw = onShutdown("drain", end);
      release = () => {
        open.delete(slot);
        unwatch();
        withdraw();
      };
      open.add(slot);
      request.signal.addEventListener("abort", end);
      if (request.signal.aborted) end();
    },
    cancel: () => release(),
  });
  return new Response(stream, { headers: HEADERS });
}

function requireRoom({ code, address }: { code: string; address: string }): void {
  const others = [...open];
  const full =
    others.length >= MAX_STREAMS.all ||
    others.filter((other) => other.code === code).length >= MAX_STREAMS.race ||
    (env().rateLimits &&
      others.filter((other) => other.address === address).length >= MAX_STREAMS.address);
  if (!full) return;
  throw new Refusal(429, "too-many-streams", t.phrase("too-many-streams"), {
    headers: { "Retry-After": "30" },
  });
}

/** Null means that the race is gone, or cannot be read just now. */
type Watcher = (race: Race | null) => void;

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
function watchRace(code: string, watcher: Watcher): () => void {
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
