import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { writeLocal } from "./localText";
import { leftBehind } from "./pendingSaves";
import { reportStorageError, STORAGE_PROBLEMS, storageProblem } from "./storageProblem";
import {
  createTables,
  DATABASE_NAME,
  DATABASE_VERSION,
  type HistoryEntry,
  type HistoryIndex,
  isHistoryEntry,
  TABLE_NAMES,
  type TableName,
  type Tables,
} from "./tables";

/** Some browsers never answer a request to open, and the game must not wait for ever. */
const OPEN_TIMEOUT_MS = 8000;

type Disk = IDBPTransaction<unknown, TableName[], "readwrite">;
/** Records by table and key; `undefined` marks a deletion. */
type Changes = Record<TableName, Map<string, unknown>>;

let connection: Promise<IDBPDatabase | null> | null = null;
let queue: Promise<unknown> | null = null;
/** What the disk refused. Reads see it, and each later write tries it again. */
let unsaved = copyOf();

export class Transaction {
  readonly changes = copyOf(unsaved);
  wrote = false;

  constructor(private readonly disk: Disk | null) {}

  async get<T extends TableName>(table: T, key: string): Promise<Tables[T] | undefined> {
    const changed = this.changes[table];
    const value: unknown = changed.has(key)
      ? changed.get(key)
      : await this.disk?.objectStore(table).get(key);
    return value as Tables[T] | undefined;
  }

  async all<T extends TableName>(table: T): Promise<Map<string, Tables[T]>> {
    const stored = this.disk?.objectStore(table);
    const [keys, values] = await Promise.all([stored?.getAllKeys(), stored?.getAll()]);
    const records = new Map<string, unknown>(keys?.map((key, i) => [key as string, values![i]]));
    for (const [key, value] of this.changes[table]) {
      if (value === undefined) records.delete(key);
      else records.set(key, value);
    }
    return records as Map<string, Tables[T]>;
  }

  /** Quicker than `all`, as each entry holds its own key. */
  async history(): Promise<HistoryEntry[]> {
    return this.withChanges(await this.disk?.objectStore("history").getAll());
  }

  async historyWhere<I extends HistoryIndex>(
    index: I,
    value: HistoryEntry[I],
  ): Promise<HistoryEntry[]> {
    const found = await this.disk?.objectStore("history").index(index).getAll(value);
    return this.withChanges(found).filter((entry) => entry[index] === value);
  }

  put<T extends TableName>(table: T, key: string, value: Tables[T] | undefined): void {
    this.changes[table].set(key, value);
    this.wrote = true;
  }

  delete(table: TableName, key: string): void {
    this.put(table, key, undefined);
  }

  private withChanges(stored: unknown[] = []): HistoryEntry[] {
    const changed = this.changes.history;
    const unchanged = stored.filter(isHistoryEntry).filter(({ id }) => !changed.has(id));
    return [...unchanged, ...[...changed.values()].filter(isHistoryEntry)];
  }
}

/**
 * Runs `work` alone among all tabs, and stores all of its changes or none. If the disk fails, the
 * changes are kept in memory instead. `work` may await nothing but its transaction's own reads.
 */
export function transact<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<T> {
  return inTurn(async (disk) => {
    const transaction = new Transaction(disk);
    const result = await work(transaction);
    if (transaction.wrote) await commit(disk, transaction.changes);
    return result;
  });
}

export function eraseDatabase(): Promise<void> {
  return inTurn(async (disk) => {
    unsaved = copyOf();
    if (!disk) return;
    await Promise.all([...TABLE_NAMES.map((table) => disk.objectStore(table).clear()), disk.done]);
  });
}

function inTurn<T>(task: (disk: Disk | null) => Promise<T>): Promise<T> {
  queue ??= recoverSaves().catch(() => null);
  const turn = queue.then(() => attempt(task, 1));
  queue = turn.catch(() => null);
  return turn;
}

/** Before this page's first read, finishes the saves that an earlier page could not. */
async function recoverSaves(): Promise<void> {
  for (const [key, note] of leftBehind()) {
    // Saved games are built on this module, and most pages have no other use for them.
    const { storeNote } = await import("./savedGames");
    await attempt(async (disk) => {
      const transaction = new Transaction(disk);
      await storeNote(transaction, note);
      if (await commit(disk, transaction.changes)) writeLocal(key, null);
    }, 1);
  }
}

/**
 * Browsers drop connections, so a failure gets a fresh one. After a second, this page keeps off the
 * disk for good: what it wrote without having read might overwrite a game.
 */
async function attempt<T>(task: (disk: Disk | null) => Promise<T>, retries: number): Promise<T> {
  const database = await (connection ??= connect());
  try {
    const disk = database?.transaction(TABLE_NAMES, "readwrite") ?? null;
    disk?.done.catch(() => null);
    return await task(disk);
  } catch (error) {
    if (!database || !(error instanceof DOMException)) throw error;
    database.close();
    connection = retries > 0 ? null : Promise.resolve(null);
    if (retries === 0) reportStorageError(error);
    return attempt(task, retries - 1);
  }
}

/** Resolves to whether the disk has the changes. */
async function commit(disk: Disk | null, changes: Changes): Promise<boolean> {
  const recovering = TABLE_NAMES.some((table) => unsaved[table].size > 0);
  unsaved = changes;
  if (!disk) return false;
  try {
    for (const table of TABLE_NAMES) {
      const stored = disk.objectStore(table);
      for (const [key, value] of changes[table]) {
        // A failed request aborts the transaction, which reports it once, below.
        (value === undefined ? stored.delete(key) : stored.put(value, key)).catch(() => null);
      }
    }
    disk.commit();
    await disk.done;
    unsaved = copyOf();
    if (recovering) storageProblem.set(null);
    return true;
  } catch (error) {
    reportStorageError(disk.error ?? error);
    abort(disk);
    return false;
  }
}

function abort(disk: Disk): void {
  try {
    disk.abort();
  } catch {
    // It had aborted itself.
  }
}

async function connect(): Promise<IDBPDatabase | null> {
  try {
    const opening = openDB(DATABASE_NAME, DATABASE_VERSION, {
      upgrade: createTables,
      blocking(_current, wanted, event) {
        (event.target as IDBDatabase).close();
        connection = null;
        if (wanted !== null) storageProblem.set(STORAGE_PROBLEMS.newer);
      },
      terminated: () => (connection = null),
    });
    const timeout = new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS));
    return await Promise.race([opening, timeout]);
  } catch (error) {
    reportStorageError(error);
    return null;
  }
}

function copyOf(changes?: Changes): Changes {
  return Object.fromEntries(
    TABLE_NAMES.map((table) => [table, new Map(changes?.[table])]),
  ) as Changes;
}
