import { beforeEach, describe, expect, test } from "vitest";
import { COUNTDOWN_MS, MAX_RACERS, type Race, RACE_LIFE_MS } from "@/lib/api/race";
import { formatShortCode, SHORT_CODE_LIFE_MS } from "@/lib/api/shortCode";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { gradeOf } from "@/lib/game/grade";
import { formatBoard } from "@/lib/notation/boardText";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { WRONG_GUESSES } from "@/lib/server/http/rateLimit";
import { pruneExpired } from "@/lib/server/pruning";
import * as limits from "@/lib/server/races/limits";
import { runToEnd } from "@/lib/solver/budget";
import { forgivenessOf } from "@/lib/solver/forgiveness";
import { NOON } from "@/tests/support/daily";
import { configure, setTime, useDatabase } from "@/tests/support/database";
import {
  actionsOf,
  hostedLobby,
  lobbyOf,
  players,
  raceOf,
  refusal,
  wait,
} from "@/tests/support/friends";
import { dealtGame, nextRace, racesIn, winningActions } from "@/tests/support/races";
import { Visitor } from "@/tests/support/visitor";

useDatabase();

let [ada, ben, cy] = [] as unknown as [Visitor, Visitor, Visitor];
beforeEach(async () => {
  setTime(NOON);
  [ada, ben, cy] = await players("Ada", "Ben", "Cy");
});

const names = ({ racers }: Race) => racers.map(({ name }) => name);

test("the deal can be won with the chosen rules, and is secret until the countdown ends", async () => {
  const { body: lobby } = await ada.post("/api/races", { cells: 2, suits: 2 });
  const path = `/api/races/${lobby.code}`;
  expect(await ada.post(`${path}/start`)).toMatchObject(refusal(409, "too-few-racers"));
  await ben.send("PUT", `${path}/me`);
  expect(await cy.post(`${path}/start`)).toMatchObject(refusal(403, "no-seat"));

  const starts = await Promise.all([ada, ben].map((racer) => racer.post(`${path}/start`)));
  wait(COUNTDOWN_MS - 1);
  const listed = (await ada.get("/api/races")).body.races[0];
  for (const race of [...starts.map(({ body }) => body), (await ada.get(path)).body, listed]) {
    expect(race).toMatchObject({ phase: "countdown", board: null });
  }
  const early = await ada.post(`${path}/actions`, { first: 0, actions: actionsOf("1a") });
  expect(early).toMatchObject(refusal(409, "race-not-started"));

  wait(1);
  const { body: race } = await ben.post(`${path}/start`);
  expect(race).toMatchObject({ phase: "running", rules: { mode: "classic", cells: 2, suits: 2 } });
  await ada.post(`${path}/actions`, { first: 0, actions: winningActions(race) });
  expect((await cy.get(path)).body.racers).toContainEqual(
    expect.objectContaining({ name: "Ada", status: "won" }),
  );
});

test("rules that no race has are refused", async () => {
  const detail = "The body's cells must be 4, 3, 2 or 1.";
  const answer = await ada.post("/api/races", { cells: 0 });
  expect(answer).toMatchObject(refusal(400, "bad-request", { detail }));
});

test("a lobby outlives its maker, and goes with its last player", async () => {
  const path = await lobbyOf(ada, ben, cy);
  await ada.send("DELETE", `${path}/me`);
  expect(names((await cy.post(`${path}/start`)).body)).toEqual(["Ben", "Cy"]);

  const lonely = await lobbyOf(ada);
  await ada.send("DELETE", `${lonely}/me`);
  expect(await ada.get(lonely)).toMatchObject(refusal(404, "no-race"));
});

test("a latecomer can only watch, and a racer can rejoin but not leave", async () => {
  const { path, race, send } = await raceOf(ada, ben);
  expect(await cy.send("PUT", `${path}/me`)).toMatchObject(refusal(409, "race-started"));
  expect(await cy.get(`${path}/me`)).toMatchObject(refusal(404, "no-seat"));
  expect(await send(cy, 0, actionsOf("1a"))).toMatchObject(refusal(403, "no-seat"));
  expect(await ben.send("DELETE", `${path}/me`)).toMatchObject(refusal(409, "race-started"));
  expect((await ben.send("PUT", `${path}/me`)).body).toEqual({
    id: race.racers[1]!.id,
    actions: [],
  });
});

test("of many who join at once, forty have a seat", async () => {
  const path = await lobbyOf(ada);
  const joining = Array.from({ length: MAX_RACERS + 1 }, () =>
    new Visitor().send("PUT", `${path}/me`),
  );
  const refused = (await Promise.all(joining)).filter(({ status }) => status !== 200);
  expect(refused).toMatchObject([refusal(409, "race-full"), refusal(409, "race-full")]);
  expect((await ada.get(path)).body.racers).toHaveLength(MAX_RACERS);
});

test("everyone who asks for a rematch meets in one lobby", async () => {
  const { path, race, read, send } = await raceOf(ada, ben);
  expect(await ada.post(`${path}/rematch`)).toMatchObject(refusal(409, "still-racing"));
  for (const racer of [ada, ben]) await send(racer, 0, actionsOf("end"));
  expect(await cy.post(`${path}/rematch`)).toMatchObject(refusal(403, "no-seat"));

  const answers = await Promise.all([ada, ben, ada].map((racer) => racer.post(`${path}/rematch`)));
  const { rematch } = await read();
  expect(answers.map(({ body }) => body.code)).toEqual([rematch, rematch, rematch]);
  await ben.post(`/api/races/${rematch}/start`);
  wait(COUNTDOWN_MS);
  const { body: next } = await ada.get(`/api/races/${rematch}`);
  expect(names(next).sort()).toEqual(["Ada", "Ben"]);
  expect(next.board).toEqual(expect.any(String));
  expect(next.board).not.toBe(race.board);
});

test("a player's open races are limited, and listed first", async () => {
  const { path, send } = await raceOf(ada, ben);
  for (let count = 1; count < limits.MAX_RACES_A_PLAYER; count++) await lobbyOf(ada);
  expect(await ada.post("/api/races", {})).toMatchObject(refusal(409, "too-many-races"));
  await send(ada, 0, actionsOf("end"));
  expect((await ada.post("/api/races", {})).status).toBe(201);
  const { races } = (await ada.get("/api/races")).body;
  expect(races).toHaveLength(limits.MAX_RACES_A_PLAYER + 1);
  expect(path).toContain(races.at(-1).code);
});

test("a full server refuses a race until its idle lobbies have grown old", async () => {
  const times = { createdAt: now(), expiresAt: new Date(NOON + limits.LOBBY_LIFE_MS) };
  const lobby = (_: unknown, index: number) => ({ code: `${index}`, cells: 4, suits: 4, ...times });
  await (
    await db()
  ).race.createMany({ data: Array.from({ length: limits.MAX_OPEN_RACES }, lobby) });
  expect(await ada.post("/api/races", {})).toMatchObject(refusal(429, "server-full"));
  wait(limits.CROWDED_LOBBY_LIFE_MS);
  expect((await ada.post("/api/races", {})).status).toBe(201);
});

test("a lobby is cleared after a day, and a race after a week", async () => {
  const lobby = await lobbyOf(cy);
  const { path, send } = await raceOf(ada, ben);
  await send(ada, 0, actionsOf("1a"));
  const { race, racer, raceBatch } = await db();

  wait(limits.LOBBY_LIFE_MS);
  expect([(await ada.get(lobby)).status, (await ada.get(path)).status]).toEqual([404, 200]);
  await pruneExpired();
  expect(await race.count()).toBe(1);

  wait(RACE_LIFE_MS - limits.LOBBY_LIFE_MS);
  await pruneExpired();
  expect([await race.count(), await racer.count(), await raceBatch.count()]).toEqual([0, 0, 0]);
});

async function started(path: string, host = ada): Promise<Race> {
  await host.post(`${path}/start`);
  wait(COUNTDOWN_MS);
  return (await new Visitor().get(path)).body;
}

describe("a host", () => {
  test("alone runs the race, from outside it", async () => {
    const path = await hostedLobby(ada, {}, ben, cy);
    const lobby: Race = (await ada.get("/api/races")).body.races[0];
    expect([lobby.host, names(lobby)]).toEqual([{ name: "Ada" }, ["Ben", "Cy"]]);
    for (const other of [ben, new Visitor()]) {
      const attempts = [
        await other.get(`${path}/host`),
        await other.post(`${path}/start`),
        await other.post(`${path}/end`),
        await other.send("PUT", `${path}/deal`, { deal: 1 }),
        await other.send("PATCH", path, { locked: true }),
        await other.send("DELETE", `${path}/racers/${lobby.racers[1]!.id}`),
        await other.send("DELETE", path),
      ];
      for (const attempt of attempts) expect(attempt).toMatchObject(refusal(403, "not-host"));
    }
    for (const racer of [ben, cy]) await racer.send("DELETE", `${path}/me`);
    expect(names((await ada.get(path)).body)).toEqual([]);
    await ada.send("DELETE", path);
    expect(await ben.get(path)).toMatchObject(refusal(404, "no-race"));
  });

  test("removes a racer, whom a lock then keeps out", async () => {
    const path = await hostedLobby(ada, {}, ben, cy);
    const { racers, shortCode } = (await ada.get(path)).body;
    await ada.send("DELETE", `${path}/racers/${racers[0].id}`);
    await ada.send("PATCH", path, { locked: true });
    expect(await ben.send("PUT", `${path}/me`)).toMatchObject(refusal(403, "lobby-locked"));
    expect((await ben.post("/api/races/find", { code: shortCode })).status).toBe(404);
    await ada.send("PUT", `${path}/me`);
    expect(names(await started(path)).sort()).toEqual(["Ada", "Cy"]);
    const late = await ada.send("DELETE", `${path}/racers/${racers[1].id}`);
    expect(late).toMatchObject(refusal(409, "race-started"));
  });

  test("chooses a deal, whose number the racers learn only at the end", async () => {
    const path = await hostedLobby(ada, { deal: 1 }, ben, cy);
    await ada.send("PUT", `${path}/deal`, { deal: "#8,589,934,591" });
    expect((await ada.get(`${path}/host`)).body).toEqual({ deal: 8_589_934_591 });
    const board = formatBoard(numberedDeal(8_589_934_591, STANDARD_RULES));
    expect(await started(path)).toMatchObject({ board, dealing: "number", deal: null });
    expect((await ada.post(`${path}/end`)).body.deal).toBe(8_589_934_591);
  });

  test.each([
    [{ deal: 11982 }, refusal(422, "unproven-deal", { verdict: "unwinnable" })],
    [{ deal: 0 }, refusal(422, "bad-deal")],
    [{ deal: 1.234 }, refusal(422, "bad-deal")],
    [{ deal: 1, grade: "easy" }, refusal(400, "bad-request")],
    [{ cells: 1, grade: "easy" }, refusal(422, "rare-grade")],
  ])("is refused %j, and no other deal takes its place", async (choice, expected) => {
    expect(await ada.post("/api/races", choice)).toMatchObject(expected);
    expect((await ada.get("/api/races")).body.races).toEqual([]);
  });

  test.each(["easy", "hard"])("chooses a grade: %s", async (grade) => {
    const race = await started(await hostedLobby(ada, { grade }, ben, cy));
    expect(gradeOf(runToEnd(forgivenessOf(dealtGame(race).state.position)))).toBe(grade);
  });

  test("ends the race, opens each game, and brings everybody to a rematch", async () => {
    const path = await hostedLobby(ada, { deal: 617 }, ben, cy);
    expect(await ada.post(`${path}/end`)).toMatchObject(refusal(409, "race-not-started"));
    const { racers } = await started(path);
    const replays = () => Promise.all(racers.map(({ id }) => ada.get(`/api/replays/${id}`)));
    await ben.post(`${path}/actions`, { first: 0, actions: actionsOf("1a") });
    await cy.post(`${path}/actions`, { first: 0, actions: actionsOf("2b end") });
    expect(await replays()).toMatchObject([{ status: 404 }, { status: 404 }]);
    expect(await ada.post(`${path}/rematch`)).toMatchObject(refusal(409, "still-racing"));

    expect((await ada.post(`${path}/end`)).body).toMatchObject({
      phase: "over",
      racers: [{ status: "out-of-time" }, { status: "gave-up" }],
    });
    expect((await replays()).map(({ body }) => body.log.actions[0].do)).toEqual(["1a", "2b"]);

    expect(await ben.post(`${path}/rematch`)).toMatchObject(refusal(403, "not-host"));
    const { body: next } = await ada.post(`${path}/rematch`);
    expect(next).toMatchObject({ phase: "lobby", host: { name: "Ada" }, dealing: "any" });
    expect(names(next).sort()).toEqual(["Ben", "Cy"]);
    expect((await ben.post(`${path}/rematch`)).body.code).toBe(next.code);
  });

  test("has no more open races than anybody else", async () => {
    for (let count = 0; count < limits.MAX_RACES_A_PLAYER; count++) await hostedLobby(ada, {});
    const more = await ada.post("/api/races", { host: "watches" });
    expect(more).toMatchObject(refusal(409, "too-many-races"));
  });
});

describe("a short code", () => {
  const find = (code: string, address = "192.0.2.1") =>
    cy.post("/api/races/find", { code }, { "x-forwarded-for": address });

  test("leads to its lobby until it lapses, again once renewed, and never after the start", async () => {
    const path = await lobbyOf(ada, ben);
    const { code, shortCode } = (await ada.get(path)).body;
    expect((await find(formatShortCode(shortCode).toLowerCase())).body.code).toBe(code);
    expect(await find("BCD")).toMatchObject(refusal(422, "bad-short-code"));
    wait(SHORT_CODE_LIFE_MS);
    expect(await find(shortCode)).toMatchObject(refusal(404, "no-race"));
    await ada.post(`${path}/short-code`);
    expect((await find(shortCode)).body.code).toBe(code);
    await ada.post(`${path}/start`);
    await ada.post(`${path}/short-code`);
    expect(await find(shortCode)).toMatchObject(refusal(404, "no-race"));
  });

  test("is refused to an address that has guessed wrong too often, where the link still works", async () => {
    const { code, shortCode } = (await ada.get(await lobbyOf(ada))).body;
    configure({ RATE_LIMITS: "on" });
    for (let guess = 1; guess < WRONG_GUESSES.points; guess++) await find("XXXXXX");
    const statuses = [];
    for (const typed of [shortCode, shortCode, "XXXXXX", code])
      statuses.push((await find(typed)).status);
    expect(statuses).toEqual([200, 200, 404, 200]);
    expect(await find(shortCode)).toMatchObject(refusal(429, "too-many-guesses"));
    expect((await find(shortCode, "192.0.2.2")).status).toBe(200);
  });
});

test("forty newcomers behind one address join, reconnect and see each other's moves, with limits on", async () => {
  const path = await hostedLobby(ada, { deal: 617 });
  const { shortCode } = (await ada.get(path)).body;
  configure({ RATE_LIMITS: "on" });
  const headers = { "x-forwarded-for": "192.0.2.40" };
  const leaving = new AbortController();
  const follow = (pupil: Visitor) =>
    pupil.fetch(`${path}/events?progress=true`, { headers, signal: leaving.signal });
  const pupils = Array.from({ length: MAX_RACERS }, () => new Visitor());
  for (const pupil of pupils) {
    const answers = [
      await pupil.post("/api/races/find", { code: "XXXXXX" }, headers),
      await pupil.post("/api/races/find", { code: shortCode }, headers),
      await pupil.post("/api/player", undefined, headers),
      await pupil.send("PUT", `${path}/me`, undefined, headers),
      // The network drops, and the server does not notice that this one is dead.
      await follow(pupil),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 200, 200, 200, 200]);
  }
  await started(path);
  const streams = await Promise.all(pupils.map(async (pupil) => racesIn(await follow(pupil))));
  const batch = { first: 0, actions: actionsOf("1a") };
  await Promise.all(pupils.map((pupil) => pupil.post(`${path}/actions`, batch, headers)));
  const { body: race } = await ada.get(path);
  for (const stream of streams) {
    expect(
      await nextRace(stream, ({ racers }) => racers.every(({ moves }) => moves === 1)),
    ).toEqual(race);
  }
  leaving.abort();
});
