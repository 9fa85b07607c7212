import { beforeEach, expect, test } from "vitest";
import { problemSchema } from "@/lib/api/problem";
import { problemText } from "@/lib/client/network/problemText";
import { PROBLEMS } from "@/lib/messages/problems";
import { t as rules } from "@/lib/messages/en/rules";
import { Device } from "@/tests/support/accounts";
import { NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { actionsOf, leagueOf, players, raceOf } from "@/tests/support/friends";

useDatabase();

let device: Device;
beforeEach(async () => {
  setTime(NOON);
  await seedDailies(TODAY);
  device = new Device();
});

const submit = (changes: object) =>
  device.post(`/api/daily/${TODAY}/results`, { ...winningLog(), ...changes });

async function sendInRace(first: number, words: string) {
  const { send } = await raceOf(device, ...(await players("Ben")));
  await send(device, 0, actionsOf("1a"));
  return send(device, first, actionsOf(words));
}

test.each<[string, string, string, () => Promise<{ body: unknown }>]>([
  [
    "bad-name",
    "name-too-long",
    "A name can have at most 24 characters.",
    () => device.send("PATCH", "/api/player", { name: "x".repeat(25) }),
  ],
  [
    "bad-name",
    "name-too-long",
    "A name can have at most 40 characters.",
    () => device.post("/api/leagues", { name: "x".repeat(41) }),
  ],
  [
    "bad-password",
    "password-too-short",
    "A password needs at least 8 characters.",
    () => device.post("/api/account", { name: "Ada", password: "short" }),
  ],
  [
    "wrong-password",
    "wrong-sign-in",
    "The name or the password is wrong.",
    () => device.signIn("Ada"),
  ],
  [
    "too-large",
    "too-large",
    "The request is over 10,000 bytes.",
    () => device.post("/api/leagues", { name: "x".repeat(10_000) }),
  ],
  [
    "no-daily",
    "daily-to-come",
    "The daily of 2999-01-01 has not been dealt yet.",
    () => device.get("/api/daily/2999-01-01"),
  ],
  [
    "bad-log",
    "malformed-log",
    "The log's kind must be practice, daily or race.",
    () => submit({ kind: "puzzle" }),
  ],
  [
    "wrong-deal",
    "not-a-daily",
    "This is a race game, not a daily.",
    () => submit({ kind: "race" }),
  ],
  [
    "wrong-deal",
    "other-rules",
    "The daily's rules are Classic · 4 cells · 4 suits.",
    () => submit({ rules: { mode: "arcade", cells: 4, suits: 4 } }),
  ],
  [
    "illegal-log",
    "illegal-action",
    "Action 0 (redo): There is no move to redo",
    () => submit({ actions: actionsOf("redo") }),
  ],
  [
    "not-owner",
    "not-owner",
    "Only the league's owner can do that.",
    async () => device.send("DELETE", await leagueOf(...(await players("Ben")))),
  ],
  [
    "illegal-log",
    "illegal-in-race",
    "Action 1 (hint): A race has no hints.",
    () => sendInRace(1, "hint"),
  ],
  [
    "missing-actions",
    "missing-actions",
    "This batch begins at action 1200, but the server has only 1 action.",
    () => sendInRace(1200, "undo"),
  ],
])("%s has the fault %s, whose words are its detail: %s", async (code, cause, detail, ask) => {
  const problem = problemSchema.parse((await ask()).body);
  expect(problem).toMatchObject({ code, detail, fault: { code: cause } });
  expect(problemText({ code, fault: problem.fault })).toBe(detail);
});

test("a cause that only a program meets has a detail and no fault", async () => {
  expect((await device.get("/api/nothing")).body).toEqual({
    title: "Not Found",
    status: 404,
    code: "not-found",
    detail: "There is no such route.",
  });
});

test("no code is in both sections, so a nested fault has one meaning", () => {
  const codes = [...PROBLEMS, rules].flatMap(({ compiled }) => Object.keys(compiled));
  expect(codes).toEqual([...new Set(codes)]);
});
