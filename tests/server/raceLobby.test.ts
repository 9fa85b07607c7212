import { beforeEach, expect, test } from "vitest";
import { COUNTDOWN_MS, MAX_RACERS, type Race, RACE_LIFE_MS } from "@/lib/api/race";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { pruneExpired } from "@/lib/server/pruning";
import * as limits from "@/lib/server/races/limits";
import { NOON } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { actionsOf, lobbyOf, players, raceOf, refusal, wait } from "@/tests/support/friends";
import { winningActions } from "@/tests/support/races";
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

test("of many who join at once, eight have a seat", async () => {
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
