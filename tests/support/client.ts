import { vi } from "vitest";
import { SIGN_IN_COOKIE } from "@/lib/api/signInCookie";
import { unwrap } from "@/lib/engine/result";
import { applyAction } from "@/lib/game/state";
import { replay } from "@/lib/game/replay";
import type { SavedGame } from "@/lib/client/storage/schema";
import type { GameLog } from "@/lib/game/log";
import type { GameRequest } from "@/lib/table/gameLink";
import { dailyAttempts } from "@/lib/game/stats";
import { PASSWORD } from "./accounts";
import { DEAL } from "./daily";
import { newDevice, openTab } from "./fakeDevice";
import { handlersOf, ROUTES, Visitor } from "./visitor";

export const SCRIPTS = { dither: "1a undo", win: DEAL.line, end: "1a end" };

// Before a tab resets the modules, so that all routes share one server.
await Promise.all(ROUTES.map(handlersOf));

/** The real client on a device of its own, connected to the real routes in this process. */
export async function openClient() {
  const [browser, pickUp] = [new Visitor(), newDevice()];
  /** How many more requests get through. The answer to the last is lost. */
  let requestsLeft = Infinity;
  let inFlight = 0;

  async function fetch(url: string, init: Parameters<Visitor["fetch"]>[1]) {
    if (requestsLeft === 0) throw new TypeError("Offline");
    const isLost = --requestsLeft === 0;
    inFlight++;
    try {
      const response = await browser.fetch(url, init);
      const [{ ok, status, headers }, text] = [response, await response.text()];
      if (isLost) throw new TypeError("Cut off");
      return { ok, status, headers, text: async () => text };
    } finally {
      inFlight--;
    }
  }

  /** Does `work` on this device, and waits for all that it sets off. Timers stand still. */
  async function use<T>(work: (events: EventTarget) => T): Promise<Awaited<T>> {
    const events = pickUp();
    vi.stubGlobal("fetch", fetch);
    vi.stubGlobal("location", { pathname: "/account" });
    const result = await work(events);
    do await new Promise(setImmediate);
    while (inFlight > 0);
    return result;
  }

  const app = await use(async () => {
    Object.defineProperty(document, "cookie", {
      get: () => [...browser.cookies].map((pair) => pair.join("=")).join("; "),
      set: () => browser.cookies.delete(SIGN_IN_COOKIE),
    });
    const tab = await openTab();
    await tab.loadSavedGames();
    tab.startOutbox();
    return {
      ...tab,
      ...(await import("@/lib/client/account/account")),
      ...(await import("@/lib/client/account/copies")),
      ...(await import("@/lib/client/account/sync")),
      ...(await import("@/lib/client/play/settings")),
      ...(await import("@/lib/client/play/findGame")),
    };
  });

  /** Adds the script's actions to a game of deal #1's cards that is back at its deal. */
  async function play({ log, par }: SavedGame, script: keyof typeof SCRIPTS) {
    let state = unwrap(replay(log));
    const actions = [...log.actions];
    for (const word of SCRIPTS[script].split(" ")) {
      actions.push({ at: state.timeMs + 1000, do: word });
      state = unwrap(applyAction(state, actions.at(-1)!));
    }
    await app.saveGame(app.slotOf(log), { log: { ...log, actions }, par, clockMs: state.timeMs });
    return log;
  }

  /** Adds actions to the game that a request opens, a second apart. */
  function playOn(request: GameRequest, script: string) {
    return use(async () => {
      const found = await app.findGame(request);
      if (!found || !("log" in found)) return null;
      const actions = script.split(" ").map((word, index) => ({
        at: found.clockMs + 1000 * (index + 1),
        do: word,
      }));
      const log = { ...found.log, actions: [...found.log.actions, ...actions] };
      await app.saveGame(app.slotOf(log), { ...found, log, clockMs: actions.at(-1)!.at });
      return log;
    });
  }

  return {
    app,
    browser,
    playOn,
    rivals: (log: GameLog) => use(async () => (await app.standingOf(log)).rivals),
    use,
    play,
    /** Null if the deal is out of reach. */
    playDaily: (script: keyof typeof SCRIPTS, date?: string) =>
      use(async () => {
        const found = await app.findGame({ type: "daily", date });
        return found && "log" in found ? play(found, script) : null;
      }),
    signIn: (name: string) => use(() => app.signIn({ name, password: PASSWORD })),
    /** As when the password is changed elsewhere: the device keeps its games. */
    loseSession: () => browser.cookies.clear(),
    disconnect: (afterRequests = 0) => void (requestsLeft = afterRequests),
    async reconnect() {
      requestsLeft = Infinity;
      await use((events) => events.dispatchEvent(new Event("online")));
      await use(() => app.syncNow());
    },
    finishedIds: () => use(async () => (await app.allSummaries()).map(({ id }) => id).sort()),
    inPlay: () => use(async () => Object.values(await app.savedLogs())),
    /** The id of each day's result. */
    days: () =>
      use(async () => {
        const attempts = [...dailyAttempts(await app.allSummaries())];
        return Object.fromEntries(attempts.map(([date, { id }]) => [date, id]));
      }),
  };
}

export type Client = Awaited<ReturnType<typeof openClient>>;
