import { request } from "@playwright/test";
import type { Daily } from "@/lib/api/daily";
import type { GameLog } from "@/lib/game/log";
import { startServer } from "./server";

const shiftTo = (time: string) => String(Date.parse(time) - Date.now());

/** A server whose clock starts at `time`, whatever the browser's says. */
export async function startServerAt(time: string) {
  const preload = new URL("shiftedClock.js", import.meta.url);
  const env = { NODE_OPTIONS: `--import=${preload.href}`, CLOCK_SHIFT_MS: shiftTo(time) };
  const server = await startServer({ env });
  return {
    ...server,
    restartAt(later: string) {
      server.env.CLOCK_SHIFT_MS = shiftTo(later);
      return server.restart();
    },
  };
}

export async function todaysDaily(url: string): Promise<Daily> {
  return (await fetch(`${url}/api/daily`)).json();
}

/** Sends a finished daily as a new player. */
export async function submitAsStranger(url: string, date: string, log: GameLog, name?: string) {
  const api = await request.newContext({ baseURL: url, failOnStatusCode: true });
  if (name) {
    await api.post("/api/player");
    await api.patch("/api/player", { data: { name } });
  }
  await api.post(`/api/daily/${date}/results`, { data: log });
  await api.dispose();
}
