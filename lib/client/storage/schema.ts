import { type IDBPTransaction, unwrap } from "idb";
import type { Daily, DailyResult, Day } from "@/lib/api/daily";
import type { Leaderboard } from "@/lib/api/leaderboard";
import type { Problem } from "@/lib/api/problem";
import type { CopyInPlay } from "@/lib/game/copies";
import type { GameLog } from "@/lib/game/log";
import type { Par } from "@/lib/game/par";
import type { GameSummary } from "@/lib/game/statsSummary";

/** Practice games that were put aside are in "replaced", "replaced:1" and so on, oldest first. */
export type Slot = "practice" | `replaced${string}` | `daily:${string}` | `race:${string}`;

export interface SavedGame extends Par {
  readonly log: GameLog;
  readonly clockMs: number;
}

export interface HistoryEntry extends GameSummary {
  /** Its log's. An entry without one is of version 1. */
  readonly version?: number;
  /** Whether the account's history has it. A number, as IndexedDB cannot index a boolean. */
  readonly synced: 0 | 1;
}

/** A finished daily on its way to the leaderboard. `id` is its log's. */
export type Submission = { readonly id: string; readonly date: string } & Sending;

export type Sending =
  | { readonly status: "waiting" }
  | { readonly status: "sent"; readonly result: DailyResult }
  /** It has the server's words only if the server gave no fault. */
  | ({ readonly status: "refused"; readonly detail?: string } & Pick<Problem, "code" | "fault">);

/** A game as it came: a slot's text, or else a log with its `par`. */
export interface RawGame {
  readonly from: Slot | "history" | "diverged";
  readonly value: unknown;
  /** Whether the account's history has it. */
  readonly synced?: boolean;
}

/** A lesson's or a puzzle's record, as it came: a newer Faceup's is kept unread. */
export interface KeptAttempt {
  readonly attempt: { readonly id: string };
  readonly synced: boolean;
}

/** The account that every game on the device belongs to. */
export interface Owner {
  readonly id: string;
  readonly name: string;
}

/** What an account left on this device when another signed in. It is never shown, sent or exported. */
export interface Parked {
  readonly owner: Owner;
  readonly games: readonly RawGame[];
  /** The ids of the games that the server took as their days' results. */
  readonly accepted: readonly string[];
  readonly outbox: readonly Submission[];
  readonly attempts?: readonly KeptAttempt[];
  /** Whether the player has said that they are not theirs. */
  readonly disowned: boolean;
}

export interface Tables {
  /** Games in progress by slot, as JSON text: a long log is quicker to write that way. */
  readonly slots: string;
  /** Finished games by id. */
  readonly logs: GameLog;
  /** What each finished game replays to, so that statistics need not read the logs. */
  readonly history: HistoryEntry;
  /** By game id. */
  readonly outbox: Submission;
  /** By game id: the copies that gave way to another. They count for nothing. */
  readonly diverged: readonly GameLog[];
  /** What this version cannot read, keyed by its own content so that it is kept only once. */
  readonly setAside: RawGame;
  /** By date, and today's under "latest" too. */
  readonly dailies: Daily;
  /** Under "days". */
  readonly calendar: readonly Day[];
  /** By address. */
  readonly leaderboards: { readonly savedAt: number; readonly leaderboard: Leaderboard };
  /** Under "state". */
  readonly sync: {
    readonly owner?: Owner;
    readonly cursor?: string;
    readonly attemptsCursor?: string;
  };
  /** By account id. */
  readonly parked: Parked;
  /** By id. */
  readonly attempts: KeptAttempt;
  /** Under "state". */
  readonly accountCopies: {
    /** The account's games in progress as it last told them, by their tags. */
    readonly held: Readonly<Record<string, CopyInPlay>>;
    /** The choices between them that it has yet to hear of, oldest first. */
    readonly choices: readonly CopyInPlay[];
  };
  /** By the id of the practice game that races it. */
  readonly ghosts: { readonly savedAt: number; readonly log: GameLog };
}

export type TableName = keyof Tables;

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/**
 * To change what is stored, add an entry; never edit a released one. They run in one transaction,
 * and may await nothing but its requests.
 */
const MIGRATIONS: readonly ((upgrade: Upgrade) => void | Promise<void>)[] = [
  function createTables({ db }) {
    for (const name of ["slots", "logs", "outbox", "notes"]) db.createObjectStore(name);
    const history = db.createObjectStore("history");
    for (const index of ["bestsKey", "synced"]) history.createIndex(index, index);
  },

  async function splitNotes(upgrade) {
    for (const name of ["diverged", "setAside", "dailies", "calendar", "leaderboards", "sync"]) {
      upgrade.db.createObjectStore(name);
    }
    const put = (table: string, key: string, value: unknown): Promise<unknown> =>
      upgrade.objectStore(table).put(value, key);
    const sync: Record<string, unknown> = {};
    const notes = upgrade.objectStore("notes");
    for (const key of (await notes.getAllKeys()) as string[]) {
      const reading: Promise<unknown> = notes.get(key);
      // A note that the browser has lost must not abort the upgrade, and so lock every game away.
      unwrap(reading).onerror = (event) => event.preventDefault();
      const value = await reading.catch(() => undefined);
      if (value === undefined) continue;
      if (key.startsWith("daily:")) await put("dailies", key.slice("daily:".length), value);
      else if (key === "days") await put("calendar", key, value);
      else if (key === "syncOwner")
        await put("sync", "state", Object.assign(sync, { owner: value }));
      else if (key === "syncCursor")
        await put("sync", "state", Object.assign(sync, { cursor: value }));
      else if (key === "leaderboards" && Array.isArray(value)) {
        for (const { url, savedAt, board } of value.map(fieldsOf)) {
          await put(key, String(url), { savedAt, leaderboard: board });
        }
      } else {
        const from = key.replace(/^unreadable:|:\d+$/g, "");
        await put("setAside", JSON.stringify([from, value]), { from, value });
      }
    }
    upgrade.db.deleteObjectStore("notes");
  },

  async function keepRefusalsAsProblems(upgrade) {
    for await (const entry of upgrade.objectStore("outbox")) {
      const { cause, ...rest } = fieldsOf(entry.value);
      if (cause) await entry.update({ ...rest, detail: cause });
    }
  },

  function parkOtherAccounts({ db }) {
    db.createObjectStore("parked");
  },

  // Set aside, such a game is read anew by the next page, which finds it known or files it.
  async function lowerCaseIds(upgrade) {
    const [history, logs] = [upgrade.objectStore("history"), upgrade.objectStore("logs")];
    for (const id of (await logs.getAllKeys()) as string[]) {
      if (id === id.toLowerCase()) continue;
      const value = { ...fieldsOf(await logs.get(id)), par: fieldsOf(await history.get(id)).par };
      const key = JSON.stringify(["history", value]);
      await upgrade.objectStore("setAside").put({ from: "history", value }, key);
      await Promise.all([history.delete(id), logs.delete(id)]);
    }
  },

  async function uncountLateRaceWins(upgrade) {
    for await (const entry of upgrade.objectStore("history").index("bestsKey").iterate("race")) {
      const game = entry.value as HistoryEntry;
      // Past 20 minutes, only the 52 cards score.
      if (game.won && game.timeMs >= 1_200_000)
        await entry.update({ ...game, won: false, score: 520 });
    }
  },

  function keepAttempts({ db }) {
    db.createObjectStore("attempts");
  },

  function keepAccountCopies({ db }) {
    db.createObjectStore("accountCopies");
  },

  function keepGhosts({ db }) {
    db.createObjectStore("ghosts");
  },
];

export const DATABASE_VERSION = MIGRATIONS.length;

/** If one fails, the database stays as it was, and opening it fails. */
export async function migrate(upgrade: Upgrade, fromVersion: number): Promise<void> {
  upgrade.done.catch(() => null);
  try {
    for (const migration of MIGRATIONS.slice(fromVersion)) await migration(upgrade);
  } catch {
    abort(upgrade);
  }
}

export function abort(transaction: { abort: () => void }): void {
  try {
    transaction.abort();
  } catch {
    // It had aborted itself.
  }
}

/** Whatever a damaged record has become, its fields can be asked for. */
export function fieldsOf(record: unknown): Record<string, unknown> {
  return Object(record) as Record<string, unknown>;
}
