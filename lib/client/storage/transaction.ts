import type { IDBPTransaction } from "idb";
import { abort, fieldsOf, type HistoryEntry, type TableName, type Tables } from "./schema";

export type Disk = IDBPTransaction<unknown, string[], "readwrite">;

/** Records by table and key; `undefined` marks a deletion. */
export type Changes = Partial<Record<TableName, Map<string, unknown>>>;

/** Reads the disk, if there is one, through `memory` and its own changes. Only `commit` writes. */
export class Transaction {
  readonly changes: Changes = {};
  wrote = false;
  private readonly wholeTables: Partial<Record<TableName, Promise<[string, unknown][]>>> = {};

  constructor(
    private readonly disk: Disk | null,
    private readonly memory: Changes = {},
  ) {}

  async get<T extends TableName>(table: T, key: string): Promise<Tables[T] | undefined> {
    const changed = this.changed(table);
    const value: unknown = changed.has(key)
      ? changed.get(key)
      : await this.disk?.objectStore(table).get(key);
    return value as Tables[T] | undefined;
  }

  async all<T extends TableName>(table: T): Promise<Map<string, Tables[T]>> {
    const stored = await (this.wholeTables[table] ??= this.readWhole(table));
    const records = new Map([...stored, ...this.changed(table)]);
    for (const [key, value] of records) if (value === undefined) records.delete(key);
    return records as Map<string, Tables[T]>;
  }

  /** Quicker than `all`, as each entry holds its own key. */
  async history(): Promise<HistoryEntry[]> {
    return this.withChanges(await this.disk?.objectStore("history").getAll());
  }

  async historyWhere<I extends "bestsKey" | "synced">(
    index: I,
    value: HistoryEntry[I],
  ): Promise<HistoryEntry[]> {
    const found = await this.disk?.objectStore("history").index(index).getAll(value);
    return this.withChanges(found).filter((entry) => entry[index] === value);
  }

  put<T extends TableName>(table: T, key: string, value: Tables[T] | undefined): void {
    this.changed(table).set(key, value);
    this.wrote = true;
  }

  delete(table: TableName, key: string): void {
    this.put(table, key, undefined);
  }

  /** Resolves with the error if the disk refuses, and then none of the changes is stored. */
  async commit(): Promise<unknown> {
    const disk = this.disk!;
    try {
      for (const [table, records] of Object.entries(this.changes)) {
        const stored = disk.objectStore(table);
        for (const [key, value] of records) {
          // A failed request aborts the transaction, which reports it once, below.
          (value === undefined ? stored.delete(key) : stored.put(value, key)).catch(() => null);
        }
      }
      disk.commit();
      return await disk.done;
    } catch (error) {
      abort(disk);
      return disk.error ?? error;
    }
  }

  private changed(table: TableName): Map<string, unknown> {
    return (this.changes[table] ??= new Map(this.memory[table]));
  }

  private async readWhole(table: TableName): Promise<[string, unknown][]> {
    const stored = this.disk?.objectStore(table);
    const [keys = [], values] = await Promise.all([stored?.getAllKeys(), stored?.getAll()]);
    return keys.map((key, index) => [key as string, values![index]]);
  }

  private withChanges(stored: unknown[] = []): HistoryEntry[] {
    const changed = this.changed("history");
    const unchanged = stored.filter(isHistoryEntry).filter(({ id }) => !changed.has(id));
    return [...unchanged, ...[...changed.values()].filter(isHistoryEntry)];
  }
}

/** A damaged entry is passed over, as if its game were missing: an import or a sync mends it. */
export function isHistoryEntry(value: unknown): value is HistoryEntry {
  const { id, rules, startedAt, score, moves, timeMs } = fieldsOf(value);
  return Boolean(id && rules) && [startedAt, score, moves, timeMs].every(Number.isFinite);
}
