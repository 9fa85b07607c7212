import { afterAll, beforeAll, expect, test } from "vitest";
import { type Cluster, startCluster } from "@/tests/support/cluster";
import { getJson, HttpPlayer } from "@/tests/support/httpPlayer";
import { nextRace, racesIn, winningActions } from "@/tests/support/races";

let cluster: Cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster.stop());

test("racers on two instances see each other, and lose nothing when one is killed", async () => {
  const [ada, ben] = [
    await HttpPlayer.join(cluster.a.url, "Ada"),
    await HttpPlayer.join(cluster.b.url, "Ben"),
  ];
  const { code } = (await ada.send("POST", `${cluster.a.url}/api/races`, {})).body;
  const [a, b] = [`${cluster.a.url}/api/races/${code}`, `${cluster.b.url}/api/races/${code}`];
  const [onA, onB] = [racesIn(await fetch(`${a}/events`)), racesIn(await fetch(`${b}/events`))];

  await ben.send("PUT", `${b}/me`);
  await nextRace(onA, ({ racers }) => racers.length === 2);
  await Promise.all([ada.send("POST", `${a}/start`), ben.send("POST", `${b}/start`)]);
  const race = await nextRace(onA, ({ board }) => board);
  expect((await nextRace(onB, ({ board }) => board)).board).toBe(race.board);

  const win = winningActions(race);
  const send = async (racer: HttpPlayer, url: string, first: number, end: number) => {
    const batch = { first, actions: win.slice(first, end) };
    expect((await racer.send("POST", `${url}/actions`, batch)).body).toEqual({ received: end });
  };
  await send(ben, b, 0, 10);
  await nextRace(onA, ({ racers }) => racers[1]!.moves > 0);
  // A balancer may send a batch to either instance, and its repeat to the other.
  for (let first = 0; first < 30; first += 5) {
    await send(ada, first % 2 ? a : b, first, first + 2);
    await Promise.all([a, b].map((url) => send(ada, url, first + 2, first + 5)));
  }
  await nextRace(onB, ({ racers }) => racers[0]!.moves > 0);

  await onA.return();
  await cluster.a.kill();
  expect((await ada.send("GET", `${b}/me`)).body.actions).toEqual(win.slice(0, 30));
  await send(ben, b, 10, win.length);
  await send(ada, b, 30, win.length);
  const over = await nextRace(onB, ({ phase }) => phase === "over");
  expect(over.racers).toMatchObject([
    { name: "Ada", status: "won", place: 2 },
    { name: "Ben", status: "won", place: 1 },
  ]);
  const replay = await getJson(`${cluster.b.url}/api/replays/${over.racers[0]!.id}`);
  expect(replay.log.actions).toEqual(win);
  await onB.return();
});
