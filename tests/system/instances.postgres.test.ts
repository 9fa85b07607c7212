import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startCluster, type Cluster } from "@/tests/support/cluster";
import { faceup } from "@/tests/support/command";
import {
  getJson,
  HttpPlayer,
  namesOnBoard,
  solveDaily,
  type SolvedDaily,
} from "@/tests/support/httpPlayer";
import { startServer } from "@/tests/support/server";
import { fullTest } from "@/tests/support/fullTest";

let cluster: Cluster;
let a: string;
let b: string;
let today: SolvedDaily;

beforeAll(async () => {
  cluster = await startCluster();
  [a, b] = [cluster.a.url, cluster.b.url];
});
afterAll(() => cluster.stop());

test("two instances that start on an empty database have one daily", async () => {
  const [solved, other] = await Promise.all([solveDaily(a), getJson(`${b}/api/daily`)]);
  today = solved;
  expect(other).toEqual(today.daily);
  expect(other.number).toBe(1);
});

test("a result on one appears on the other", async () => {
  expect(await namesOnBoard(b, today)).toEqual([]);
  const player = await HttpPlayer.join(a, "First");
  expect((await player.submit(a, today)).status).toBe(201);
  expect((await player.result(b, today)).body).toMatchObject({ name: "First", rank: 1 });
  await expect.poll(() => namesOnBoard(b, today)).toEqual(["First"]);
});

test.each([
  ["different games", 409],
  ["the same game", 200],
])("twenty submissions at once of %s by one player store one", async (kind, others) => {
  const [player, log] = [await HttpPlayer.join(a), today.win()];
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      player.submit(index % 2 ? a : b, today, kind === "the same game" ? log : today.win()),
    ),
  );
  const stored = answers.filter(({ status }) => status === 201);
  expect(stored).toHaveLength(1);
  expect(answers.filter(({ status }) => status === others)).toHaveLength(19);
  expect((await player.result(b, today)).body.id).toBe(stored[0]!.body.id);
});

test("a name that the host hides goes from both", async () => {
  const env = { DATABASE_URL: cluster.postgres.url, DATA_DIR: cluster.a.dataDir };
  expect((await faceup(["hide", "name", "First"], { env })).code).toBe(0);
  for (const url of [a, b]) {
    await expect.poll(async () => (await namesOnBoard(url, today))[0]).toBe("Hidden name");
  }
});

test("with PostgreSQL down, routes answer 503 and pages load; then all recovers", async () => {
  const [player, log] = [await HttpPlayer.join(a, "Patient"), today.win()];
  await cluster.postgres.kill();

  const refused = await player.submit(a, today, log);
  expect(refused).toMatchObject({ status: 503, body: { code: "unavailable" } });
  expect(refused.headers.has("retry-after")).toBe(true);
  expect((await player.result(b, today)).status).toBe(503);
  expect((await fetch(`${a}/api/health`)).status).toBe(503);
  expect((await fetch(`${a}/leaderboard`)).status).toBe(200);

  await cluster.postgres.restart();
  await expect.poll(async () => (await fetch(`${a}/api/health`)).status).toBe(200);
  expect((await player.submit(a, today, log)).status).toBe(201);
  await expect.poll(() => namesOnBoard(b, today)).toContain("Patient");
});

fullTest("an embedded installation moves to PostgreSQL, under running instances", async () => {
  const embedded = await startServer();
  onTestFinished(embedded.stop);
  const moved = await solveDaily(embedded.url);
  const player = await HttpPlayer.join(embedded.url, "Mover");
  const { body: result } = await player.submit(embedded.url, moved);

  const { bytes } = await faceup(["backup", "-"], { env: embedded.env });
  const env = { ...embedded.env, DATABASE_URL: cluster.postgres.url };
  expect(await faceup(["restore", "-", "--replace"], { env, input: bytes })).toMatchObject({
    code: 0,
  });

  for (const url of [a, b]) {
    await expect.poll(() => getJson(url + moved.path)).toEqual(moved.daily);
    await expect.poll(() => namesOnBoard(url, moved)).toEqual(["Mover"]);
    expect((await player.result(url, moved)).body).toEqual(result);
  }
});
