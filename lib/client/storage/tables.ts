import type { IDBPDatabase } from "idb";
import type { Submission } from "@/lib/client/daily/outboxEntry";
import type { GameLog } from "@/lib/game/log";
import type { GameSummary } from "@/lib/game/statsSummary";

export const DATABASE_NAME = "faceup";
/** Raise it with any change to what is stored, so that older pages leave the data alone. */
export const DATABASE_VERSION = 1;

export interface HistoryEntry extends GameSummary {
  /** Whether the account's history has it. A number, as IndexedDB cannot index a boolean. */
  readonly synced: 0 | 1;
}

/** A damaged entry is passed over, as if its game were missing: an import or a sync mends it. */
export function isHistoryEntry(value: unknown): value is HistoryEntry {
  const { id, rules, startedAt, score, moves, timeMs } = Object(value) as Partial<HistoryEntry>;
  return Boolean(id && rules) && [startedAt, score, moves, timeMs].every(Number.isFinite);
}

export interface Tables {
  /** Games in progress by slot, as JSON text: a long log is quicker to write that way. */
  readonly slots: string;
  /** Finished games by id. */
  readonly logs: GameLog;
  /** What each finished game replays to, so that statistics need not read the logs. */
  readonly history: HistoryEntry;
  /** Finished dailies by game id, with what the server said. */
  readonly outbox: Submission;
  /** Copies of the server's answers, the sync cursor, and records that could not be read. */
  readonly notes: unknown;
}

export type TableName = keyof Tables;
export const TABLE_NAMES: TableName[] = ["slots", "logs", "history", "outbox", "notes"];

const HISTORY_INDEXES = ["bestsKey", "synced"] as const;
export type HistoryIndex = (typeof HISTORY_INDEXES)[number];

export function createTables(database: IDBPDatabase): void {
  for (const name of TABLE_NAMES) {
    const table = database.createObjectStore(name);
    if (name === "history") for (const index of HISTORY_INDEXES) table.createIndex(index, index);
  }
}
