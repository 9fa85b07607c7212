import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import { restore } from "@/lib/server/backup/restore";
import { db } from "@/lib/server/db/client";
import { Device, PASSWORD, seedAccount } from "@/tests/support/accounts";
import { useDatabase } from "@/tests/support/database";
import { refusal } from "@/tests/support/friends";
import { Visitor } from "@/tests/support/visitor";

// The worst luck: every name is drawn from the first words, and from three numbers in turn.
vi.mock("node:crypto", async (original) => {
  let draws = 0;
  const randomInt = (from: number, below?: number) => (below ? from + (draws++ % 3) : 0);
  return { ...(await original()), randomInt };
});

useDatabase();

const nameOf = async (visitor: Visitor) => (await visitor.post("/api/player")).body.name as string;

test("newcomers, even at once, share a name neither with each other nor with an account", async () => {
  await seedAccount("Amber Alpaca 10");
  const names = await Promise.all([1, 2, 3, 4].map(() => nameOf(new Visitor())));
  expect(new Set([...names, "Amber Alpaca 10"]).size).toBe(5);
});

test("a generated name is its player's alone, to sign up with or to give up", async () => {
  const [holder, other] = [new Device(), new Device()];
  const name = await nameOf(holder);
  const rename = (device: Device, name: string) => device.send("PATCH", "/api/player", { name });
  const signUp = (device: Device) => device.post("/api/account", { name, password: PASSWORD });
  expect(await rename(other, name)).toMatchObject(refusal(409, "name-taken"));
  expect(await signUp(other)).toMatchObject(refusal(409, "name-taken"));

  await rename(holder, "Ada");
  expect((await rename(other, name)).status).toBe(200);
  expect(await rename(holder, name)).toMatchObject(refusal(409, "name-taken"));
  expect((await signUp(other)).status).toBe(201);
  await other.signIn(name);
  expect(await other.account()).toMatchObject({ name });
});

test("players who had one generated name before are told apart, on the boards that they share", async () => {
  const golden = readFileSync(new URL("golden/backup-v1.jsonl", import.meta.url), "utf8");
  const [header, ...lines] = golden.trim().split("\n").slice(0, -1);
  const samples = Object.fromEntries(lines.map((line) => JSON.parse(line)));
  const row = (table: string, changes: object) =>
    JSON.stringify([table, { ...samples[table], ...changes }]);
  const twin = "Plucky Otter 42";
  const names = [twin, twin, twin, "Big Dave 42", "Big Dave 42"];
  const result = (playerId: string, date: string) =>
    row("Result", { id: `${date} ${playerId}`, playerId, date, name: twin });
  const rows = [
    row("Daily", { date: "2026-03-01" }),
    row("Daily", { date: "2026-03-02" }),
    row("Daily", { date: "2999-01-01", closesAt: "2999-01-03T00:00:00" }),
    ...names.map((name, id) => row("Player", { id: `${id}`, tokenHash: `${id}`, name })),
    result("0", "2026-03-01"),
    result("1", "2026-03-01"),
    result("1", "2026-03-02"),
    result("2", "2999-01-01"),
  ];
  const file = [header, ...rows, JSON.stringify({ rows: rows.length })].join("\n");
  await restore(Readable.from([Buffer.from(file)]), true);

  const client = await db();
  const namesIn = (found: { name: string }[]) => found.map(({ name }) => name);
  const byId = { orderBy: { id: "asc" } } as const;
  const [second, third] = [`${twin}11`, `${twin}12`];
  expect(namesIn(await client.player.findMany(byId))).toEqual(names.with(1, second).with(2, third));
  expect(namesIn(await client.result.findMany(byId))).toEqual([twin, second, twin, third]);
  const taking = await new Visitor().send("PATCH", "/api/player", { name: second });
  expect(taking).toMatchObject(refusal(409, "name-taken"));
});
