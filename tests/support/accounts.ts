import { randomUUID } from "node:crypto";
import type { GameLog } from "@/lib/game/log";
import { createAccount } from "@/lib/server/accounts/accounts";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { db } from "@/lib/server/db/client";
import { Visitor } from "./visitor";

export const PASSWORD = "red six on black seven";

type Headers = Record<string, string>;

/** A browser that knows how to speak to next-auth. */
export class Device extends Visitor {
  async auth(action: string, fields: object = {}, headers?: Headers) {
    const { csrfToken } = (await this.get("/api/auth/csrf", headers)).body;
    return this.post(`/api/auth/${action}`, { ...fields, csrfToken }, headers);
  }

  signIn(name: string, password = PASSWORD, headers?: Headers) {
    return this.auth("callback/password", { name, password }, headers);
  }

  async account() {
    return (await this.get("/api/account")).body.account;
  }

  upload(games: unknown[], cursor = "") {
    return this.post(`/api/account/games?cursor=${cursor}`, { games });
  }

  async sendCopies(copies: unknown[], known: string[] = []) {
    return (await this.post("/api/account/in-play", { copies, known })).body;
  }

  changeSettings(settings: unknown[]) {
    return this.send("PATCH", "/api/account/settings", { settings });
  }

  /** Follows the pages to the end. */
  async download(cursor = "") {
    const pages: GameLog[][] = [];
    for (let more = true; more;) {
      const { body } = await this.get(`/api/account/games?cursor=${cursor}`);
      pages.push(body.games);
      ({ cursor, more } = body);
    }
    return { pages, ids: pages.flat().map(({ id }) => id), cursor };
  }

  /** Another browser with a copy of this one's cookies. */
  clone() {
    const copy = new Device();
    for (const [name, value] of this.cookies) copy.cookies.set(name, value);
    return copy;
  }
}

/** An account whose password is quick to check. Returns its id. */
export async function seedAccount(name: string) {
  return createAccount(name, { passwordHash: await hashPassword(PASSWORD, { N: 16, r: 8, p: 1 }) });
}

export async function signedIn(name: string, password = PASSWORD) {
  const device = new Device();
  const { status, body } = await device.signIn(name, password);
  if (status !== 200) throw new Error(body.detail);
  return device;
}

export async function newMember(name: string) {
  await seedAccount(name);
  return signedIn(name);
}

/** A new practice game of deal #1, given up after so many moves that were taken back. */
export function endedGame(undone = 1): GameLog {
  const words = [...Array.from({ length: undone }, () => ["1a", "undo"]).flat(), "end"];
  return {
    version: 1,
    id: randomUUID(),
    kind: "practice",
    startedAt: "2026-03-01T09:30:00.000Z",
    rules: { mode: "classic", cells: 4, suits: 4 },
    deal: { number: 1 },
    actions: words.map((word, index) => ({ at: index * 1000, do: word })),
  };
}

/** The same, as a copy of it just before it was given up. */
export function copyInPlay({ actions, ...log } = endedGame()) {
  return { log: { ...log, actions: actions.slice(0, -1) }, clockMs: 5000, playedAt: 1, par: null };
}

/** Every row of every table, one a line. */
export async function dumpDatabase() {
  const client = await db();
  const tables = await client.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const selects = tables.map(({ name }) => `SELECT each::text AS line FROM "${name}" each`);
  const rows = await client.$queryRawUnsafe<{ line: string }[]>(selects.join(" UNION ALL "));
  return rows
    .map(({ line }) => line)
    .sort()
    .join("\n");
}
