import { afterEach, beforeEach, vi } from "vitest";
import type { Slot } from "@/lib/client/storage/savedGames";
import type { GameLog } from "@/lib/game/log";
import { act, newGame } from "./games";

type Records = Map<string, unknown>;

/** What the tabs of one test share. They must take turns: only a browser has real transactions. */
export const disk = {
  tables: {} as Record<string, Records>,
  fault: null as "full" | "unreadable" | "closed" | "hanging" | null,
  local: {} as Record<string, string>,
  table: (name: string) => (disk.tables[name] ??= new Map()),
};

let pageEvents: EventTarget;

function objectStore(name: string, writes: (() => unknown)[]) {
  const table = disk.table(name);
  const read = async <T>(value: T) => {
    if (disk.fault === "unreadable") throw new DOMException("Lost", "UnknownError");
    return structuredClone(value);
  };
  const write = async (change: () => unknown) => void writes.push(change);
  return {
    get: (key: string) => read(table.get(key)),
    getAll: () => read([...table.values()]),
    getAllKeys: () => read([...table.keys()]),
    index: (field: string) => ({
      getAll: (value: unknown) => read([...table.values()].filter((it) => it![field] === value)),
    }),
    put: (value: unknown, key: string) => write(() => table.set(key, structuredClone(value))),
    delete: (key: string) => write(() => table.delete(key)),
    clear: async () => table.clear(),
  };
}

async function openDB() {
  if (disk.fault === "closed") throw new DOMException("No", "UnknownError");
  if (disk.fault === "hanging") await new Promise(() => null);
  return {
    get objectStoreNames() {
      return Object.keys(disk.tables);
    },
    close() {},
    transaction() {
      const writes: (() => unknown)[] = [];
      return {
        objectStoreNames: Object.keys(disk.tables),
        objectStore: (name: string) => objectStore(name, writes),
        done: Promise.resolve(),
        commit() {
          const isRefused = disk.fault === "full" && writes.length > 0;
          if (isRefused) throw new DOMException("Full", "QuotaExceededError");
          for (const write of writes) write();
        },
      };
    },
  };
}

/** An empty device. The function that comes back makes it the one that tabs are on. */
export function newDevice() {
  const [tables, local, events] = [{}, {} as Record<string, string>, new EventTarget()];
  const page = Object.assign(new EventTarget(), {
    hidden: false,
    cookie: "",
    documentElement: { dataset: {} },
  });
  Object.setPrototypeOf(local, {
    getItem: (key: string) => local[key] ?? null,
    setItem: (key: string, text: string) => void (local[key] = text),
    removeItem: (key: string) => delete local[key],
  });
  return function pickUp() {
    Object.assign(disk, { tables, local });
    pageEvents = events;
    vi.stubGlobal("localStorage", local);
    vi.stubGlobal("document", page);
    vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
    return events;
  };
}

beforeEach(() => {
  disk.fault = null;
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  vi.doMock("idb", () => ({ openDB }));
  vi.stubGlobal("navigator", {});
  newDevice()();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A fresh copy of lib/client, as a new tab has. */
export async function openTab() {
  vi.resetModules();
  const device = await import("./deviceModules");
  return {
    ...device,
    /** Resolves with the newer version that came back, if one did. */
    async save(slot: Slot, log: GameLog, par: number | null = null) {
      return (await device.saveGame(slot, { log, clockMs: 0, par })).newer?.log ?? null;
    },
    async savedLogs() {
      const games = [...(await device.loadSavedGames())];
      return Object.fromEntries(games.map(([slot, { log }]) => [slot, log]));
    },
    uncounted: async () => (await device.readUncounted()).map(({ value }) => value),
  };
}

/** Tells every open tab that it is closing. */
export function closeTabs() {
  pageEvents.dispatchEvent(new Event("pagehide"));
  vi.clearAllTimers();
}

export function played(script: string, changes: Partial<GameLog> = {}) {
  const game = newGame({ id: crypto.randomUUID(), ...changes });
  return (script ? act(game, script) : game).log;
}
