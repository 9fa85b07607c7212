// How long a move takes to reach the other racers. docs/performance.md has the method.
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_RACERS, type Race } from "@/lib/api/race";
import { cardsHome } from "@/lib/engine/position";
import { replay } from "@/lib/game/replay";
import { RATE_LIMITS } from "@/lib/server/http/rateLimit";
import { HttpPlayer } from "@/tests/support/httpPlayer";
import { dealtGame, nextRace, racesIn, winningActions } from "@/tests/support/races";
import type { TestServer } from "@/tests/support/server";
import { harmlessName } from "./server/crowd";
import { quantile } from "./server/load";

export const FRIENDS = { races: 50, racers: 4, hosted: false, targetMs: 100 };
const CLASS = { races: 1, racers: MAX_RACERS, hosted: true, targetMs: 250 };
type Field = typeof FRIENDS;

const SECONDS = 30;
/** Each racer's first moves are not timed: the server is compiling and connections are opening. */
const WARM_UP_MOVES = 15;
/** A move that has not arrived this long after the last one counts as lost. */
const PATIENCE_MS = 10_000;

/** Each move of a winning line is counted, or goes up, or both, so this always rises. */
const progressOf = ({ home, moves }: { home: number; moves: number }) => home + moves;

/** A class behind one address, as every loopback request is, on the server with its limits on. */
export async function benchClass(server: TestServer) {
  const restartWith = (limits: string) => {
    server.env.RATE_LIMITS = limits;
    return server.restart();
  };
  await restartWith("on");
  await benchRaces(server.url, CLASS);
  for (
    let writes = 0;
    (await fetch(`${server.url}/api/nothing`, { method: "POST" })).status !== 429;
    writes++
  ) {
    if (writes > 2 * RATE_LIMITS.write) throw new Error("The rate limits were off");
  }
  await restartWith("off");
}

export async function benchRaces(url: string, field: Field) {
  const { races, racers: size, hosted, targetMs } = field;
  const tables = await Promise.all(
    Array.from({ length: races }, (_, n) => startRace(url, n, field)),
  );
  const lines = tables.map(({ race }) => lineOf(race, WARM_UP_MOVES + SECONDS));

  const delays: number[] = [];
  const begin = performance.now() + 1000;
  const running = tables.map(({ path, racers, projectors }, table) => {
    const line = lines[table]!;
    // Fixed in advance, so that a slow server cannot slow the load down.
    const dueTimes = racers.map(() => {
      const phase = Math.random() * 1000;
      return line.map((_, move) => begin + phase + 1000 * move);
    });
    return [
      ...racers.map(({ player }, lane) => play(player, path, line, dueTimes[lane]!)),
      ...racers.map(({ events }, lane) => watch(events, lane, line, dueTimes, delays)),
      ...projectors.map((events) => watch(events, null, line, dueTimes, delays)),
    ];
  });
  const patience = sleep(1000 * (WARM_UP_MOVES + SECONDS + 2) + PATIENCE_MS, null, { ref: false });
  await Promise.race([Promise.all(running.flat()), patience]);
  for (const { leaving } of tables) leaving.abort();

  const expected =
    lines.flatMap((line) => line.slice(WARM_UP_MOVES)).length * size * (size - 1 + Number(hosted));
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => Math.round(quantile(delays, share)));
  const met = p95! < targetMs && delays.length === expected;
  console.table({
    [`${races} × ${size} racers, a move a second each`]: {
      arrived: `${delays.length} of ${expected}`,
      ...{ "p50 ms": p50, "p95 ms": p95, "p99 ms": p99 },
      target: `${met ? "met" : "MISSED"}: p95 under ${targetMs}`,
    },
  });
}

/** Its maker is signed in, which costs the server more. The others come by its short code. */
async function startRace(url: string, number: number, { racers: size, hosted }: Field) {
  const newcomers = Array.from({ length: size + Number(hosted) }, () => HttpPlayer.join(url));
  const players = await Promise.all(newcomers);
  const maker = players[0]!;
  await maker.signUp(url, harmlessName(number + (hosted ? FRIENDS.races : 0)));
  const made = await maker.send("POST", `${url}/api/races`, hosted ? { host: "watches" } : {});
  const path = `${url}/api/races/${made.body.code}`;
  const leaving = new AbortController();
  const follow = async () =>
    racesIn(await fetch(`${path}/events?progress=true`, { signal: leaving.signal }));
  const racers = [];
  for (const player of players.slice(-size)) {
    const found = await player.send("POST", `${url}/api/races/find`, { code: made.body.shortCode });
    const seat = await player.send("PUT", `${url}/api/races/${found.body.code}/me`);
    if (seat.status !== 200) throw new Error(found.body.detail ?? seat.body.detail);
    racers.push({ player, events: await follow() });
  }
  const projectors = hosted ? [await follow()] : [];
  const start = await maker.send("POST", `${path}/start`);
  if (start.status !== 200) throw new Error(start.body.detail);
  const streams = [...racers.map(({ events }) => events), ...projectors];
  const [race] = await Promise.all(streams.map((events) => nextRace(events, ({ board }) => board)));
  return { path, racers, projectors, race: race!, leaving };
}

type Line = ReturnType<typeof lineOf>;

function lineOf(race: Race, length: number) {
  const actions = winningActions(race).slice(0, length);
  const progress: number[] = [];
  replay({ ...dealtGame(race).log, actions }, ({ position, moves }) =>
    progress.push(progressOf({ home: cardsHome(position), moves })),
  );
  return actions.map((action, index) => ({ action, progress: progress[index + 1]! }));
}

/** As the page does: one request at a time, with every move made since the last. */
async function play(player: HttpPlayer, path: string, line: Line, dueTimes: number[]) {
  for (let first = 0; first < line.length;) {
    await sleep(Math.max(0, dueTimes[first]! - performance.now()));
    const made = Math.max(first + 1, dueTimes.filter((due) => due <= performance.now()).length);
    const actions = line.slice(first, made).map(({ action }) => action);
    const { status, body } = await player.send("POST", `${path}/actions`, { first, actions });
    if (status !== 200) throw new Error(body.detail);
    first = made;
  }
}

async function watch(
  events: ReturnType<typeof racesIn>,
  ownLane: number | null,
  line: Line,
  dueTimes: number[][],
  delays: number[],
) {
  const seen = dueTimes.map((_, lane) => (lane === ownLane ? line.length : 0));
  await nextRace(events, ({ racers }) => {
    for (const [lane, racer] of racers.entries()) {
      while ((line[seen[lane]!]?.progress ?? Infinity) <= progressOf(racer)) {
        const move = seen[lane]!++;
        if (move >= WARM_UP_MOVES) delays.push(performance.now() - dueTimes[lane]![move]!);
      }
    }
    return seen.every((count) => count === line.length);
  });
}
