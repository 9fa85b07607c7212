import { beforeEach, expect, test } from "vitest";
import { deletePlayer } from "@/lib/server/accounts/accounts";
import { transaction } from "@/lib/server/db/client";
import { moveLeagues } from "@/lib/server/leagues/leagues";
import { moveRaces } from "@/lib/server/races/races";
import { NOON } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import {
  actionsOf,
  hostedLobby,
  leagueOf,
  lobbyOf,
  playerId,
  players,
  raceOf,
} from "@/tests/support/friends";
import type { Visitor } from "@/tests/support/visitor";

useDatabase();

let [guest, account, friend] = [] as unknown as [Visitor, Visitor, Visitor];
beforeEach(async () => {
  setTime(NOON);
  [guest, account, friend] = await players("Guest", "Account", "Friend");
});

async function merge() {
  const [from, to] = [await playerId("Guest"), await playerId("Account")];
  await transaction(async (tx) => {
    await moveLeagues(tx, from, to);
    await moveRaces(tx, from, to);
    await deletePlayer(tx, from);
  });
}

test("leagues follow a merged player, once each", async () => {
  const paths = [
    await leagueOf(guest, friend),
    await leagueOf(friend, guest),
    await leagueOf(guest, friend, account),
  ];
  await merge();
  const leagues = await Promise.all(paths.map(async (path) => (await account.get(path)).body));
  expect(leagues).toMatchObject([
    { role: "owner", size: 2 },
    { role: "member", size: 2 },
    { role: "owner", size: 2 },
  ]);
});

test("signing in is no way back into a league, nor out of one", async () => {
  async function removing(player: Visitor, ...staying: Visitor[]) {
    const path = await leagueOf(friend, player);
    await friend.send("DELETE", `${path}/members/${(await friend.get(path)).body.members[1].id}`);
    for (const each of staying) await each.send("PUT", `${path}/me`);
    return path;
  }
  const inherited = await removing(account, guest);
  await friend.send("DELETE", `${inherited}/me`);
  const paths = [
    await removing(guest),
    await removing(account, guest),
    await removing(guest, account),
    inherited,
  ];
  await merge();
  const roles = await Promise.all(paths.map(async (path) => (await account.get(path)).body.role));
  expect(roles).toEqual(["removed", "removed", "member", "owner"]);
});

test("a merged player races on from where they were, in one seat", async () => {
  const { send } = await raceOf(guest, friend);
  const both = await lobbyOf(guest, account);
  await send(guest, 0, actionsOf("1a"));
  await merge();
  expect((await send(account, 1, actionsOf("2b"))).body).toEqual({ received: 2 });
  expect((await friend.get(both)).body.racers).toMatchObject([{ name: "Account" }]);
});

test("a deleted player's league passes on, and their race does not wait for them", async () => {
  const [shared, alone] = [await leagueOf(account, friend), await leagueOf(account)];
  const { read, send } = await raceOf(account, friend);
  await send(friend, 0, actionsOf("end"));
  const id = await playerId("Account");
  await transaction((tx) => deletePlayer(tx, id));
  expect((await friend.get(shared)).body).toMatchObject({ role: "owner", size: 1 });
  expect((await friend.get(alone)).status).toBe(404);
  expect(await read()).toMatchObject({ phase: "over", racers: [{ name: "Friend" }] });
});

test("a host who signs in is still the host, and one who is deleted leaves the race to its racers", async () => {
  const [other] = await players("Other");
  const [path, empty] = [await hostedLobby(guest, {}, friend, other), await hostedLobby(guest, {})];
  await merge();
  const locked = await account.send("PATCH", path, { locked: true });
  expect(locked.body).toMatchObject({ host: { name: "Account" }, locked: true });
  const id = await playerId("Account");
  await transaction((tx) => deletePlayer(tx, id));
  const { body: race } = await friend.post(`${path}/start`);
  expect(race).toMatchObject({ phase: "countdown", host: null, locked: false });
  expect((await friend.get(empty)).status).toBe(404);
});
