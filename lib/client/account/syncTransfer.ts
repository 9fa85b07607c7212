import type * as z from "zod/mini";
import { gamesPageSchema, PAGE_BYTES, PAGE_GAMES, receiptSchema } from "@/lib/api/sync";
import {
  fetchJson,
  type HttpProblem,
  type HttpResult,
  type RequestOptions,
} from "@/lib/client/network/http";
import { addFinishedGames } from "@/lib/client/storage/history";
import {
  markSynced,
  readGames,
  readSyncCursor,
  resetSync,
  unsyncedIds,
  writeSyncCursor,
} from "@/lib/client/storage/historySync";
import { fail } from "@/lib/engine/result";
import { type FiledGame, parseFiledGame } from "@/lib/game/historyFile";
import { currentSignIn } from "./syncLoader";

/** A full page must have time to pass over a poor connection. */
const TIMEOUT_MS = 120_000;

const SIGNED_OUT = problem("signed-out", "This browser has been signed out.");
const TOO_OLD = problem(
  "too-old",
  "Some games need a newer Faceup. Close its tabs, and reopen it.",
);

/** Why the server would not take a game, by its id. Each is offered again on the next page load. */
export const refusals = new Map<string, string>();

/** Makes the device's history and the account's their union. Returns what stopped it, if anything. */
export async function exchangeGames(account: string): Promise<HttpProblem | null> {
  const signIn = currentSignIn();
  async function call<T>(
    schema: z.ZodMiniType<T>,
    options?: RequestOptions,
  ): Promise<HttpResult<T>> {
    const query = new URLSearchParams({ account, cursor: (await readSyncCursor()) ?? "" });
    const url = `/api/account/games?${query}`;
    const answer = await fetchJson(url, schema, { ...options, timeoutMs: TIMEOUT_MS });
    // An answer that arrives after a sign-out must not fill the device again.
    return currentSignIn() === signIn ? answer : fail(SIGNED_OUT);
  }

  // Fetching first spares the upload of games that the account already has.
  let stopped = await download(call);
  if (stopped?.code === "stale-cursor") {
    await resetSync();
    stopped = await download(call);
  }
  const waiting = stopped ? [] : await waitingIds();
  return waiting.length === 0 ? stopped : ((await upload(call, waiting)) ?? download(call));
}

export async function waitingIds(): Promise<string[]> {
  return (await unsyncedIds()).filter((id) => !refusals.has(id));
}

type Call = <T>(schema: z.ZodMiniType<T>, options?: RequestOptions) => Promise<HttpResult<T>>;

async function download(call: Call): Promise<HttpProblem | null> {
  for (;;) {
    const page = await call(gamesPageSchema);
    if (!page.ok) return page.error;
    const games = page.value.games
      .map(parseFiledGame)
      .flatMap((each) => (each.ok ? each.value : []));
    // The cursor stays before a game that this version cannot read, so that none is passed over.
    if (games.length < page.value.games.length) return TOO_OLD;
    if (games.length === 0) return null;
    const pars = new Map(games.map(({ log, par }) => [log.id, par]));
    const logs = games.map(({ log }) => log);
    await addFinishedGames(logs, { synced: true, pars });
    await writeSyncCursor(page.value.cursor);
    if (!page.value.more) return null;
  }
}

async function upload(call: Call, ids: readonly string[]): Promise<HttpProblem | null> {
  for (let start = 0; start < ids.length; start += PAGE_GAMES) {
    for (const page of pagesOf(await readGames(ids.slice(start, start + PAGE_GAMES)))) {
      const games = page.map(({ log, par }) => ({ ...log, par }));
      const receipt = await call(receiptSchema, { method: "POST", body: { games } });
      if (!receipt.ok) return receipt.error;
      const sent = games.map(({ id }) => id);
      for (const { index, detail } of receipt.value.refused) refusals.set(sent[index]!, detail);
      await markSynced(sent.filter((id) => !refusals.has(id)));
      await writeSyncCursor(receipt.value.cursor);
    }
  }
  return null;
}

function pagesOf(games: readonly FiledGame[]): FiledGame[][] {
  const pages: FiledGame[][] = [];
  let room = 0;
  for (const game of games) {
    const bytes = new TextEncoder().encode(JSON.stringify(game.log)).length;
    if (bytes > PAGE_BYTES) {
      refusals.set(game.log.id, "It is too long");
      continue;
    }
    if (bytes > room) {
      pages.push([]);
      room = PAGE_BYTES;
    }
    pages.at(-1)!.push(game);
    room -= bytes;
  }
  return pages;
}

function problem(code: string, detail: string): HttpProblem {
  return { status: 0, title: "Sync stopped", code, detail };
}
