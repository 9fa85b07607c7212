import { MAX_RACERS } from "@/lib/api/race";
import { t } from "@/lib/messages/en/roomProblems";
import { db } from "@/lib/server/db/client";
import { env } from "@/lib/server/env";
import { clientAddress } from "@/lib/server/http/caller";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { onShutdown } from "@/lib/server/shutdown";
import { watchRace } from "./feeds";
import { findRace } from "./races";

/** Streams open at once on one instance. A phone that sleeps or reloads may leave one behind. */
export const MAX_STREAMS = { all: 2000, race: 3 * MAX_RACERS, address: 8 * MAX_RACERS };

/** A reader this many events behind is let go. It loses nothing: a stream begins with the whole race. */
const MAX_BACKLOG = 100;

const HEADERS = {
  "Content-Type": "text/event-stream",
  // Compression and proxies would otherwise hold events back.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

const open = processWide("races.streams", () => new Set<{ code: string; address: string }>());

/** Server-Sent Events, each of them the whole race, or if the reader wants, only its progress. */
export async function raceStream(
  request: Request,
  code: string,
  wantsProgress: boolean,
): Promise<Response> {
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
      let known: string | undefined;
      const unwatch = watchRace(code, (news) => {
        if (!news || controller.desiredSize! < -MAX_BACKLOG) return end();
        controller.enqueue(wantsProgress && news.rest === known ? news.progress : news.whole);
        known = news.rest;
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
