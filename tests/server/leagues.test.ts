import { beforeEach, describe, expect, test } from "vitest";
import { type LeagueRow, MAX_LEAGUES, MAX_MEMBERS } from "@/lib/api/league";
import { db } from "@/lib/server/db/client";
import { givenUpLog, NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { leagueOf, players, refusal, wait } from "@/tests/support/friends";
import { Visitor } from "@/tests/support/visitor";

useDatabase();

let [ada, ben, cy] = [] as unknown as [Visitor, Visitor, Visitor];
beforeEach(async () => {
  setTime(NOON);
  await seedDailies("2026-02-28", "2026-03-01", "2026-03-08", "2026-03-09", TODAY);
  [ada, ben, cy] = await players("Ada", "Ben", "Cy");
});

async function namesIn(path: string, viewer: Visitor) {
  return (await viewer.get(path)).body.members.map(({ name }: { name: string }) => name);
}

describe("membership", () => {
  test("the link shows a name and a size; only joining shows more", async () => {
    const path = await leagueOf(ada);
    expect(path).toMatch(/\/[0-9a-z]{20}$/);
    for (const outsider of [ben, new Visitor()]) {
      const { body } = await outsider.get(path);
      expect(body).toMatchObject({ name: "Cousins", size: 1, role: "invited", members: [] });
      expect(await outsider.get(`${path}/table`)).toMatchObject(refusal(403, "not-member"));
    }
    wait(1);
    await Promise.all([1, 2, 3].map(() => ben.send("PUT", `${path}/me`)));
    expect(await namesIn(path, ben)).toEqual(["Ada", "Ben"]);
    const table = await ben.get(`${path}/table`);
    expect([table.status, table.headers.get("cache-control")]).toEqual([200, "private, no-store"]);
  });

  test("only the owner renames, removes, replaces the link and deletes", async () => {
    const path = await leagueOf(ada, ben, cy);
    const { members } = (await ada.get(path)).body;
    for (const other of [ben, new Visitor()]) {
      const attempts = [
        await other.send("PATCH", path, { name: "Mine" }),
        await other.send("DELETE", `${path}/members/${members[2].id}`),
        await other.send("DELETE", `${path}/removed/${members[2].id}`),
        await other.post(`${path}/link`),
        await other.send("DELETE", path),
      ];
      for (const attempt of attempts) expect(attempt).toMatchObject(refusal(403, "not-owner"));
    }
    await ada.send("PATCH", path, { name: "  Zoë’s   <b>lot</b> " });
    await ada.send("DELETE", `${path}/members/${members[2].id}`);
    expect(await cy.get(`${path}/table`)).toMatchObject(refusal(403, "not-member"));

    const next = `/api/leagues/${(await ada.post(`${path}/link`)).body.code}`;
    expect(await cy.send("PUT", `${path}/me`)).toMatchObject(refusal(404, "no-league"));
    expect((await ben.get(next)).body).toMatchObject({ name: "Zoë’s <b>lot</b>", size: 2 });

    expect((await ada.send("DELETE", next)).status).toBe(204);
    expect((await ben.get("/api/leagues")).body).toEqual({ leagues: [] });
  });

  test("a removed member stays out, by any link, until the owner lets them back", async () => {
    const [path, other] = [await leagueOf(ada, ben, cy), await leagueOf(ben)];
    const { id } = (await ada.get(path)).body.members[2];
    await ada.send("DELETE", `${path}/members/${id}`);
    const next = `/api/leagues/${(await ada.post(`${path}/link`)).body.code}`;
    await ben.send("DELETE", `${other}/removed/${id}`);
    expect((await cy.get(next)).body).toMatchObject({ role: "removed", members: [], removed: [] });
    expect(await cy.send("PUT", `${next}/me`)).toMatchObject(refusal(403, "removed"));
    expect((await ben.get(next)).body.removed).toEqual([]);
    expect((await ada.get(next)).body.removed).toEqual([{ id, name: "Cy" }]);

    await ada.send("DELETE", `${next}/removed/${id}`);
    expect((await cy.get(next)).body.role).toBe("invited");
    expect((await cy.send("PUT", `${next}/me`)).body.role).toBe("member");
  });

  test("whoever leaves can come back, even an owner who removed themselves", async () => {
    const path = await leagueOf(ada, ben, cy);
    await cy.send("DELETE", `${path}/me`);
    await ada.send("DELETE", `${path}/members/${(await ada.get(path)).body.members[0].id}`);
    for (const each of [ada, cy]) expect((await each.send("PUT", `${path}/me`)).status).toBe(200);
  });

  test("every replaced link leads members to the league, and nobody else", async () => {
    const first = await leagueOf(ada, ben);
    const second = `/api/leagues/${(await ada.post(`${first}/link`)).body.code}`;
    const { code } = (await ada.post(`${first}/link`)).body;
    for (const path of [first, second]) {
      expect((await ben.get(path)).body).toMatchObject({ code, role: "member" });
      expect((await ben.get(`${path}/table`)).status).toBe(200);
      for (const outsider of [cy, new Visitor()]) {
        const attempts = [
          await outsider.get(path),
          await outsider.get(`${path}/table`),
          await outsider.send("PUT", `${path}/me`),
          await outsider.post(`${path}/link`),
        ];
        expect(attempts).toMatchObject(Array(4).fill(refusal(404, "no-league")));
      }
    }
    await ben.send("DELETE", `${first}/me`);
    expect(await ben.get(first)).toMatchObject(refusal(404, "no-league"));
  });

  test("an owner cannot remove a member of another league", async () => {
    const [own, other] = [await leagueOf(ada), await leagueOf(ben, cy)];
    await ada.send("DELETE", `${own}/members/${(await ben.get(other)).body.members[1].id}`);
    expect(await namesIn(other, ben)).toEqual(["Ben", "Cy"]);
  });

  test("a league passes to its longest-standing member, and goes with its last", async () => {
    const path = await leagueOf(ada, cy, ben);
    await ada.send("DELETE", `${path}/me`);
    expect((await cy.get(path)).body.role).toBe("owner");
    await Promise.all([ben, cy].map((member) => member.send("DELETE", `${path}/me`)));
    expect(await ada.get(path)).toMatchObject(refusal(404, "no-league"));
  });

  test.each(["", "  ", "x".repeat(41), "a\u0000b"])("the name %j is refused", async (name) => {
    expect(await ada.post("/api/leagues", { name })).toMatchObject(refusal(422, "bad-name"));
  });

  test("requests at once cannot pass the limit on leagues", async () => {
    const making = Array.from({ length: MAX_LEAGUES + 3 }, () =>
      ada.post("/api/leagues", { name: "One more" }),
    );
    const refused = (await Promise.all(making)).filter(({ status }) => status !== 201);
    expect(refused).toMatchObject(Array(3).fill(refusal(409, "too-many-leagues")));
    expect(await (await db()).league.count()).toBe(MAX_LEAGUES);
  });

  test("of two who want the last place, one gets it", async () => {
    const path = await leagueOf(ada);
    const { league, player, leagueMember } = await db();
    const [{ id: leagueId }, moment] = [await league.findFirstOrThrow(), new Date(NOON)];
    const ids = Array.from({ length: MAX_MEMBERS - 2 }, (_, index) => `member ${index}`);
    await player.createMany({ data: ids.map((id) => ({ id, name: id, createdAt: moment })) });
    await leagueMember.createMany({
      data: ids.map((playerId) => ({ leagueId, playerId, joinedAt: moment })),
    });
    const answers = await Promise.all([ben, cy].map((each) => each.send("PUT", `${path}/me`)));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
      refusal(409, "league-full"),
    ]);
    expect((await ada.get(`${path}/table`)).body.rows).toHaveLength(MAX_MEMBERS);
  });
});

describe("tables", () => {
  async function win(player: Visitor, date: string, play = {}, at = `${date}T11:00:00Z`) {
    setTime(at);
    const { body } = await player.post(`/api/daily/${date}/results`, winningLog({ date, ...play }));
    setTime(NOON);
    return body.score as number;
  }

  async function rows(path: string, query: string) {
    const { body } = await ada.get(`${path}/table?${query}`);
    return body.rows.map((row: LeagueRow) => [
      row.place,
      row.name,
      row.score,
      row.wins,
      row.played,
    ]);
  }

  test("a day is in the leaderboard's order, and holds only members", async () => {
    const path = await leagueOf(ada, ben, cy);
    await win(new Visitor(), TODAY, { timeMs: 60_000 });
    const score = await win(ada, TODAY, {}, `${TODAY}T11:30:00Z`);
    await win(cy, TODAY);
    expect(await rows(path, "period=day")).toEqual([
      [1, "Cy", score, 1, 1],
      [2, "Ada", score, 1, 1],
      [null, "Ben", 0, 0, 0],
    ]);
    const standing = async (player: Visitor, query = "") =>
      (await player.get(`/api/leagues${query}`)).body.leagues;
    expect(await standing(ada)).toMatchObject([{ place: 2, winners: 2, size: 3 }]);
    expect(await standing(ben)).toMatchObject([{ place: null, winners: 2 }]);
    expect(await standing(ada, "?date=2026-03-09")).toMatchObject([{ place: null, winners: 0 }]);
  });

  test("a week runs from Monday, and a month from its first", async () => {
    const path = await leagueOf(ada, ben);
    const score = await win(ada, "2026-02-28");
    for (const date of ["2026-03-01", "2026-03-08", "2026-03-09"]) await win(ada, date);
    for (const date of ["2026-03-09", TODAY]) await win(ben, date, { hints: 1 });

    expect(await rows(path, "period=week")).toEqual([
      [1, "Ben", 2 * (score - 40), 2, 2],
      [2, "Ada", score, 1, 1],
    ]);
    expect(await rows(path, "period=month")).toEqual([
      [1, "Ada", 3 * score, 3, 3],
      [2, "Ben", 2 * (score - 40), 2, 2],
    ]);
    expect(await rows(path, "period=week&date=2026-03-01")).toEqual([
      [1, "Ada", 2 * score, 2, 2],
      [null, "Ben", 0, 0, 0],
    ]);
  });

  test("a game given up, late or too fast is played, and earns nothing", async () => {
    const path = await leagueOf(ben, ada);
    await ada.post(`/api/daily/${TODAY}/results`, givenUpLog());
    await win(ada, "2026-03-01", {}, `${TODAY}T11:00:00Z`);
    await win(ada, "2026-03-09", { timeMs: 1000 });
    expect(await rows(path, "period=month")).toEqual([
      [null, "Ada", 0, 0, 3],
      [null, "Ben", 0, 0, 0],
    ]);
  });

  test("wins and other games add up in one row, to a time that no one game can have", async () => {
    const path = await leagueOf(ada);
    const timeMs = 2 ** 31 - 1;
    for (const date of ["2026-03-01", "2026-03-08"]) await win(ada, date, { timeMs });
    await ada.post(`/api/daily/${TODAY}/results`, givenUpLog());
    expect((await ada.get(`${path}/table?period=month`)).body.rows).toMatchObject([
      { place: 1, played: 3, wins: 2, timeMs: 2 * timeMs },
    ]);
  });

  test.each(["period=year", "date=2026-02-30", "date=9999-12-31"])(
    "%s is refused",
    async (query) => {
      const answer = await ada.get(`${await leagueOf(ada)}/table?${query}`);
      expect(answer).toMatchObject(refusal(400, "bad-request"));
    },
  );
});

test("the owner alone downloads a table, in which names stay text", async () => {
  await ben.send("PATCH", "/api/player", { name: "007" });
  await cy.send("PATCH", "/api/player", { name: "Zoë" });
  const path = await leagueOf(ada, ben, cy);
  await ada.send("PATCH", path, { name: "Zoë’s lot" });
  await ben.post(`/api/daily/${TODAY}/results`, winningLog({ timeMs: 245_900 }));
  const [{ score, moves }] = (await ada.get(`${path}/table`)).body.rows;
  for (const other of [ben, new Visitor()]) {
    expect(await other.get(`${path}/table/csv`)).toMatchObject(refusal(403, "not-owner"));
  }
  const file = await ada.fetch(`${path}/table/csv?period=month`);
  expect(
    Buffer.from(await file.arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    '\uFEFF"Member","Place","Score","Moves","Seconds","Hints","Wins","Played"',
    `"'007",1,${score},${moves},245,0,1,1`,
    '"Ada",,0,0,0,0,0,0',
    '"Zoë",,0,0,0,0,0,0',
    "",
  ]);
  expect(file.headers.get("content-disposition")).toBe(
    `attachment; filename="Zoe-s-lot-2026-03-01-2026-03-31.csv"; filename*=UTF-8''Zo%C3%AB-s-lot-2026-03-01-2026-03-31.csv`,
  );
});
