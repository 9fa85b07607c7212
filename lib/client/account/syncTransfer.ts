import type * as z from "zod/mini";
import { attemptsPageSchema, PAGE_ATTEMPTS } from "@/lib/api/attempts";
import { heldCopiesSchema, MAX_COPY_ACTIONS, PAGE_COPIES } from "@/lib/api/inPlay";
import { accountSettingsSchema } from "@/lib/api/settings";
import { gamesPageSchema, PAGE_BYTES, PAGE_GAMES, receiptSchema } from "@/lib/api/sync";
import {
  fetchJson,
  type HttpProblem,
  type HttpResult,
  isTemporary,
  type RequestOptions,
} from "@/lib/client/network/http";
import type { Cause } from "@/lib/client/network/problemText";
import { readAttempts } from "@/lib/client/storage/attempts";
import {
  noteSent,
  readGames,
  readSyncState,
  receiveAttempts,
  receiveGames,
  resetSync,
  unsyncedIds,
} from "@/lib/client/storage/historySync";
import { asFiled } from "@/lib/game/historyFile";
import { fail } from "@/lib/engine/result";
import type { FiledGame } from "@/lib/game/historyFile";
import { t } from "@/lib/messages/en/problems";
import { receiveCopies, unsentCopies } from "./copies";
import { laterThan, ownSettings, takeSettings } from "./settingsSync";
import { currentSignIn, noteRound } from "./signInState";

/** A full page must have time to pass over a poor connection. */
const TIMEOUT_MS = 120_000;

const SIGNED_OUT: HttpProblem = {
  status: 0,
  code: "signed-out",
  title: "",
  detail: "",
  fault: t.phrase("sync-signed-out"),
};

/** Why the server would not take a game, by its id. Each is offered again on the next page load. */
export const refusals = new Map<string, Cause>();

/** The same for games in progress, which are offered again in every round. */
export const copyRefusals = new Map<string, Cause>();

/** "table" is all that a game in play needs: the copies, and any game that has been finished. */
export type Part = "all" | "table" | "settings";

/** Gives the device and the account what the other has. Returns what stopped it, if anything. */
export async function exchange(account: string, part: Part): Promise<HttpProblem | null> {
  const signIn = currentSignIn();
  async function call<T>(
    what: "games" | "attempts" | "in-play" | "settings",
    schema: z.ZodMiniType<T>,
    options?: RequestOptions,
  ): Promise<HttpResult<T>> {
    const { owner, ...cursors } = await readSyncState();
    const cursor = { games: cursors.cursor, attempts: cursors.attemptsCursor }[what as string];
    // A disk that has come back in mid-round may be another account's.
    if (owner?.id !== account) return fail(SIGNED_OUT);
    const url = `/api/account/${what}?${new URLSearchParams({ account, ...(cursor && { cursor }) })}`;
    const answer = await fetchJson(url, schema, { ...options, timeoutMs: TIMEOUT_MS });
    // An answer that arrives after a sign-out must not fill the device again.
    return currentSignIn() === signIn ? answer : fail(SIGNED_OUT);
  }

  async function download(): Promise<HttpProblem | null> {
    for (;;) {
      const page = await call("games", gamesPageSchema);
      if (!page.ok) return page.error;
      const { games, cursor, more } = page.value;
      if (games.length > 0) await receiveGames(account, games, cursor);
      if (games.length === 0 || !more) return null;
    }
  }

  async function upload(ids: readonly string[]): Promise<HttpProblem | null> {
    for (let start = 0; start < ids.length; start += PAGE_GAMES) {
      for (const page of pagesOf(await readGames(ids.slice(start, start + PAGE_GAMES)))) {
        const games = page.map(asFiled);
        const receipt = await call("games", receiptSchema, { method: "POST", body: { games } });
        if (!receipt.ok) return receipt.error;
        for (const { index, ...cause } of receipt.value.refused) {
          refusals.set(games[index]!.id, { code: "refused", ...cause });
        }
        const taken = games.map(({ id }) => id).filter((id) => !refusals.has(id));
        await noteSent(account, taken, receipt.value.cursor);
      }
    }
    return null;
  }

  async function swapAttempts(): Promise<HttpProblem | null> {
    const unsent = await readAttempts("unsynced");
    for (;;) {
      const attempts = unsent.splice(0, PAGE_ATTEMPTS);
      const sending = attempts.length > 0 ? { method: "POST" as const, body: { attempts } } : {};
      const page = await call("attempts", attemptsPageSchema, sending);
      if (!page.ok) return page.error;
      const had = [...attempts, ...page.value.attempts];
      if (had.length > 0) await receiveAttempts(account, had, page.value.cursor);
      if (unsent.length === 0 && !page.value.more) return null;
    }
  }

  async function swapGames(): Promise<HttpProblem | null> {
    // Fetching first spares the upload of games that the account already has.
    const stopped = await download();
    const waiting = stopped ? [] : await waitingIds();
    return waiting.length === 0 ? stopped : ((await upload(waiting)) ?? download());
  }

  async function swapCopies(): Promise<HttpProblem | null> {
    const unsent = await unsentCopies();
    const refused = new Map<string, Cause>();
    const waiting = unsent.copies.filter(({ log }) => {
      if (log.actions.length > MAX_COPY_ACTIONS) refused.set(log.id, { code: "too-long" });
      return log.actions.length <= MAX_COPY_ACTIONS;
    });
    do {
      const copies = waiting.splice(0, PAGE_COPIES);
      const body = { copies, known: unsent.known };
      const answer = await call("in-play", heldCopiesSchema, { method: "POST", body });
      if (!answer.ok) return answer.error;
      for (const { index, ...cause } of answer.value.refused) {
        refused.set(copies[index]!.log.id, { code: "refused", ...cause });
      }
      unsent.known = await receiveCopies(account, copies, answer.value.held);
    } while (waiting.length > 0);
    copyRefusals.clear();
    for (const [id, cause] of refused) copyRefusals.set(id, cause);
    return null;
  }

  async function swapSettings(): Promise<HttpProblem | null> {
    let held = await call("settings", accountSettingsSchema);
    if (!held.ok) return held.error;
    const own = ownSettings();
    const settings = laterThan(held.value.settings, own);
    if (settings.length > 0) {
      held = await call("settings", accountSettingsSchema, { method: "PATCH", body: { settings } });
    }
    if (!held.ok) return held.error;
    takeSettings(held.value.settings, own);
    return null;
  }

  async function swapAll(): Promise<HttpProblem | null> {
    // The copies go first: a game that was finished elsewhere would take this device's out of play.
    const [copies, settings] = await Promise.all([swapCopies(), swapSettings()]);
    // One that the server refuses must not keep finished games from it.
    const stopped = [copies, settings].find((problem) => problem && isTemporary(problem));
    const games = stopped ?? (await swapGames());
    noteRound();
    return games ?? (await swapAttempts()) ?? copies ?? settings;
  }

  if (part === "settings") return swapSettings();
  if (part === "table") return (await swapCopies()) ?? download();
  const stopped = await swapAll();
  if (stopped?.code !== "stale-cursor") return stopped;
  await resetSync(account);
  return swapAll();
}

/** Whether the device has something that the account has not. */
export async function hasNews(): Promise<boolean> {
  return (await waitingIds()).length + (await readAttempts("unsynced")).length > 0;
}

async function waitingIds(): Promise<string[]> {
  return (await unsyncedIds()).filter((id) => !refusals.has(id));
}

function pagesOf(games: readonly FiledGame[]): FiledGame[][] {
  const pages: FiledGame[][] = [];
  let room = 0;
  for (const game of games) {
    const bytes = new TextEncoder().encode(JSON.stringify(game.log)).length;
    if (bytes > PAGE_BYTES) {
      refusals.set(game.log.id, { code: "too-long" });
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
