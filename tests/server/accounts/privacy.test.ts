import { expect, test } from "vitest";
import { parseFiledGame, parseHistory } from "@/lib/game/historyFile";
import { unwrap } from "@/lib/engine/result";
import {
  copyInPlay,
  Device,
  dumpDatabase,
  endedGame,
  newMember,
  PASSWORD,
} from "@/tests/support/accounts";
import { NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { methodsOf, ROUTES } from "@/tests/support/visitor";

useDatabase();

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** An account with something of every kind. */
async function furnishAlice() {
  setTime(NOON);
  await seedDailies(TODAY);
  const alice = await newMember("Alice");
  const [game, daily] = [{ ...endedGame(), par: 34 }, winningLog()];
  const { cursor } = (await alice.upload([game])).body;
  const copy = copyInPlay();
  await alice.sendCopies([copy]);
  await alice.changeSettings([{ name: "hideClock", value: true, changedAt: 1 }]);
  await alice.post(`/api/daily/${TODAY}/start`);
  await alice.post(`/api/daily/${TODAY}/results`, daily);

  const oldLink = (await alice.post("/api/leagues", { name: "Cousins" })).body.code;
  const cousin = await newMember("Quiet Cousin");
  await cousin.send("PUT", `/api/leagues/${oldLink}/me`);
  const league = (await alice.post(`/api/leagues/${oldLink}/link`)).body;
  const race = (await alice.post("/api/races", {})).body.code;
  await cousin.send("PUT", `/api/races/${race}/me`);
  const { id } = await alice.account();
  return { alice, id, game, copy, daily, cursor, oldLink, league, race };
}

async function firstChunk({ body }: Response) {
  const reader = body?.getReader();
  const chunk = await reader?.read();
  await reader?.cancel();
  return new TextDecoder().decode(chunk?.value);
}

test("no route lets another player read or change what is private, even knowing every id", async () => {
  const { alice, id, game, copy, daily, cursor, oldLink, league, race } = await furnishAlice();
  const secrets = new RegExp(
    `${id}|${game.id}|${copy.log.id}|hideClock|${daily.id}|Quiet Cousin|scrypt`,
  );
  const claims = { id, account: id, accountId: id, playerId: id };
  const bodies: Record<string, object> = {
    "/api/daily/[date]/results": daily,
    "/api/account/games": { games: [{ ...endedGame(2), id: game.id }] },
    "/api/account/in-play": { copies: [], known: [] },
    "/api/account/settings": { settings: [{ name: "warnings", value: true, changedAt: 2 }] },
    "/api/races/[code]/actions": { first: 0, actions: [{ at: 0, do: "end" }] },
  };

  function urlOf(route: string, method: string) {
    // Whoever holds a league's link may join it, but a replaced link lets nobody in.
    const leagueCode = method === "PUT" ? oldLink : league.code;
    return route
      .replace("[date]", TODAY)
      .replace("[code]", route.includes("leagues") ? leagueCode : race)
      .replace("[id]", route.includes("members") ? league.members[1].id : daily.id)
      .replace("[...nextauth]", method === "GET" ? "session" : "signout");
  }
  function leakIn(route: string, text: string) {
    // A race shows its racers to whoever holds its link, and a cursor repeats what its caller sent.
    const open = route.includes("races/") ? /Quiet Cousin/g : /"cursor":"[^"]*"/g;
    return secrets.exec(text.replace(open, ""))?.[0];
  }
  const allRows = async () => (await dumpDatabase()).split("\n");
  const hers = new RegExp(`${id}|${league.members[1].id}|${race}`);
  const before = (await allRows()).filter((row) => hers.test(row));
  const rowsOfAlice = async () =>
    (await allRows()).filter((row) => row.includes(id) || before.includes(row));

  let intruders = 0;
  const seenByAlice: string[] = [];
  for (const route of ROUTES) {
    for (const method of await methodsOf(route, METHODS)) {
      const url = urlOf(route, method);
      for (const other of [new Device(), await newMember(`Other ${++intruders}`)]) {
        const { csrfToken } = (await other.get("/api/auth/csrf")).body;
        const common = { name: `Named ${++intruders}`, password: PASSWORD, newPassword: PASSWORD };
        const fields = { ...claims, ...common, csrfToken, ...bodies[route] };
        const body = method === "GET" ? undefined : JSON.stringify(fields);
        const queries = /(games|in-play|settings)$/.test(route)
          ? [`account=${id}`, `cursor=${cursor}`, ""]
          : [`playerId=${id}`];
        for (const query of queries) {
          const answer = await other.fetch(`${url}?${query}`, { method, body });
          expect(answer.status, `${method} ${route}`).toBeLessThan(500);
          const text = route.endsWith("events") ? await firstChunk(answer) : await answer.text();
          expect(leakIn(route, text), `${method} ${route}`).toBeUndefined();
        }
      }
      expect(await rowsOfAlice(), `${method} ${route}`).toEqual(before);
      if (method !== "GET" || route.endsWith("events")) continue;
      const own = await alice.fetch(url);
      if (!leakIn(route, await own.text())) continue;
      seenByAlice.push(route);
      expect(own.headers.get("cache-control"), route).toContain("private");
    }
  }
  // The same search does find them in their owner's answers.
  expect(seenByAlice).toEqual(
    expect.arrayContaining([
      "/api/account",
      "/api/account/export",
      "/api/account/games",
      "/api/auth/[...nextauth]",
      "/api/leagues/[code]",
      "/api/leagues/[code]/table",
    ]),
  );
  expect((await alice.download()).pages).toEqual([[game]]);
});

test("the download has everything but hashes and other people, and imports as a history", async () => {
  const { alice, game, copy, daily, race } = await furnishAlice();
  const more = Array.from({ length: 100 }, () => ({ ...endedGame(), par: null }));
  await alice.upload(more);
  const text = await (await alice.fetch("/api/account/export")).text();

  expect(JSON.parse(text)).toMatchObject({
    account: { name: "Alice", sessions: [expect.anything()] },
    settings: [{ name: "hideClock", value: true }],
    setAside: [{ from: "practice", value: expect.stringContaining(copy.log.id) }],
    player: { starts: [{ date: TODAY }] },
    results: [{ date: TODAY, won: true, log: daily }],
    leagues: [{ name: "Cousins", owned: true }],
    races: [{ raceCode: race, actions: [] }],
  });
  expect(text).not.toMatch(/scrypt|Hash|Quiet Cousin/);
  const filed = unwrap(parseHistory(text)).map((each) => unwrap(parseFiledGame(each)));
  expect(filed.map(({ log, par }) => ({ ...log, par }))).toEqual([game, ...more]);
});
