import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { MAX_BATCH_ACTIONS, type Race, RACE_LIMIT_MS } from "@/lib/api/race";
import { unwrap } from "@/lib/engine/result";
import { conclusionOf } from "@/lib/game/conclusion";
import { MAX_ACTIONS } from "@/lib/game/log";
import { replay } from "@/lib/game/replay";
import { deliver } from "@/lib/server/db/subscriptions";
import { applyBatch } from "@/lib/server/races/logs";
import { MAX_STREAMS } from "@/lib/server/races/stream";
import { runShutdown } from "@/lib/server/shutdown";
import { newMember } from "@/tests/support/accounts";
import { NOON, seedDailies, TODAY } from "@/tests/support/daily";
import { setTime, useDatabase } from "@/tests/support/database";
import { endingAt } from "@/tests/support/finishedLogs";
import { actionsOf, lobbyOf, players, raceOf, refusal, wait } from "@/tests/support/friends";
import { dealtGame, nextRace, racesIn, winningActions } from "@/tests/support/races";
import { Visitor } from "@/tests/support/visitor";

useDatabase();

let [ada, ben, cy] = [] as unknown as [Visitor, Visitor, Visitor];
beforeEach(async () => {
  setTime(NOON);
  [ada, ben, cy] = await players("Ada", "Ben", "Cy");
});

const standings = ({ racers }: Race) => racers.map(({ place, status }) => `${place} ${status}`);

describe("batches", () => {
  test("however they are cut, repeated and sent at once, they make the one log", async () => {
    const { path, race, read, send } = await raceOf(ada, ben);
    const win = winningActions(race);
    const cuts = fc.sample(fc.tuple(fc.nat(8), fc.nat(12)), { seed: 8, numRuns: 500 });
    for (let received = 0; received < win.length;) {
      const [back, ahead] = cuts.pop()!;
      const first = Math.max(0, received - back);
      const batch = win.slice(first, received + ahead);
      const answers = await Promise.all([1, 2, 3].map(() => send(ada, first, batch)));
      received = first + batch.length;
      expect(answers.map(({ body }) => body)).toEqual(Array(3).fill({ received }));
    }
    expect((await ada.get(`${path}/me`)).body.actions).toEqual(win);
    const { moves } = unwrap(replay({ ...dealtGame(race).log, actions: win }));
    expect((await read()).racers[0]).toMatchObject({ status: "won", home: 52, moves });
  });

  test("a bad one is refused with its cause, and stores none of its actions", async () => {
    const { path, read, send } = await raceOf(ada, ben);
    await send(ada, 0, actionsOf("1a"));
    const illegal = (index: number, detail: RegExp) =>
      refusal(422, "illegal-log", { index, detail: expect.stringMatching(detail) });
    const cases = [
      [1, actionsOf("2b 3a"), illegal(2, /^Action 2 \(3a\): \w/)],
      [1, actionsOf("hint"), illegal(1, /no hints/)],
      [1, actionsOf("end undo"), illegal(2, /already over/)],
      [1, actionsOf("\u0000"), illegal(1, /^Action 1/)],
      [1, [{ at: 0, do: "2b" }], illegal(1, /backwards/)],
      [2, actionsOf("2b"), refusal(409, "missing-actions", { received: 1 })],
      [0, actionsOf("2a 3b"), refusal(409, "log-differs", { index: 0 })],
      [-1, [], refusal(400, "bad-request")],
      [1, Array(MAX_BATCH_ACTIONS + 1).fill({ at: 1, do: "1a" }), refusal(400, "bad-request")],
    ] as const;
    const others = send(ben, 0, actionsOf("1a undo redo restart"));
    for (const [first, actions, expected] of cases) {
      expect(await send(ada, first, actions)).toMatchObject(expected);
    }
    expect((await others).body).toEqual({ received: 4 });
    expect((await ada.get(`${path}/me`)).body.actions).toEqual(actionsOf("1a"));
    expect((await read()).racers[0]!.status).toBe("playing");
  });

  test("undone moves stay counted", async () => {
    const { race, read, send } = await raceOf(ada, ben);
    await send(ada, 0, actionsOf("1a undo redo restart"));
    expect((await read()).racers).toEqual([
      { ...race.racers[0], moves: 2, place: 2 },
      race.racers[1],
    ]);
  });

  test("a full log can only be ended", async () => {
    const { race } = await raceOf(ada, ben);
    const first = MAX_ACTIONS - 1;
    const actions = Array(first).fill({ at: 0, do: "restart" });
    const full = unwrap(applyBatch(dealtGame(race), { first: 0, actions }));
    expect(applyBatch(full, { first, actions: actionsOf("1a") }).ok).toBe(false);
    expect(applyBatch(full, { first, actions: actionsOf("end") }).ok).toBe(true);
  });
});

describe("the finish", () => {
  test("the server's clock decides the order, whatever the logs say", async () => {
    const { race, read, send } = await raceOf(ada, ben, cy);
    const win = winningActions(race);
    await send(cy, 0, actionsOf("end"));
    wait(40_000);
    await send(ben, 0, win);
    expect((await read()).phase).toBe("running");
    wait(1);
    const instant = win.map((action) => ({ ...action, at: 0 }));
    await send(ada, 0, instant);
    wait(5000);
    expect((await send(ben, 0, win)).body).toEqual({ received: win.length });

    const over = await read();
    expect(over.phase).toBe("over");
    expect(standings(over)).toEqual(["2 won", "1 won", "3 gave-up"]);
    expect(over.racers.map(({ timeMs }) => timeMs)).toEqual([40_001, 40_000, null]);
  });

  test("at the time limit the unfinished rank by cards up, and the replays open", async () => {
    await seedDailies(TODAY);
    const { race, read, send } = await raceOf(ada, ben, cy);
    const win = winningActions(race);
    const replayPath = `/api/replays/${race.racers[1]!.id}`;
    wait(RACE_LIMIT_MS - 1);
    await send(ben, 0, win.slice(0, -1));
    expect((await ada.get(replayPath)).status).toBe(404);

    wait(1);
    expect(await send(ben, 0, win)).toMatchObject(refusal(409, "race-over"));
    expect(standings(await read())).toEqual(["2 out-of-time", "1 out-of-time", "2 out-of-time"]);
    const { name, rank, log } = (await ada.get(replayPath)).body;
    expect([name, rank, log.kind]).toEqual(["Ben", 1, "race"]);
    expect(unwrap(replay(log))).toMatchObject({ status: "ended", timeMs: RACE_LIMIT_MS });
  });

  test("whoever gives up ranks below whoever plays to the end", async () => {
    const { race, read, send } = await raceOf(ada, ben, cy);
    await send(ada, 0, [...winningActions(race).slice(0, -1), { at: 600_000, do: "end" }]);
    await send(ben, 0, actionsOf("1a"));
    await send(cy, 0, actionsOf("end"));
    wait(RACE_LIMIT_MS);
    expect(standings(await read())).toEqual(["2 gave-up", "1 out-of-time", "3 gave-up"]);
  });

  test("a log that is out of time by its own clock is so in the standings too", async () => {
    const { race, read, send } = await raceOf(ada, ben);
    const { log } = dealtGame(race);
    const late = endingAt({ ...log, actions: winningActions(race) }, RACE_LIMIT_MS);
    await send(ada, 0, late.actions);
    await send(ben, 0, [{ at: RACE_LIMIT_MS, do: "end" }]);
    wait(RACE_LIMIT_MS);
    const over = await read();
    expect(standings(over)).toEqual(["1 out-of-time", "2 out-of-time"]);
    expect(over.racers[0]!.timeMs).toBeNull();
    expect((await ben.get(`/api/replays/${log.id}`)).body.log).toEqual(late);
  });

  test("a win that never reached the race reaches the account as out of time", async () => {
    const dee = await newMember("Dee");
    const { race } = await raceOf(dee, ben);
    wait(RACE_LIMIT_MS);
    await dee.upload([{ ...dealtGame(race).log, actions: winningActions(race) }]);
    const stored = (await dee.download()).pages[0]![0]!;
    expect(conclusionOf(unwrap(replay(stored)))).toBe("out-of-time");
  });
});

describe("streams", () => {
  test("a watcher hears of each change, and the stream ends at shutdown", async () => {
    const path = await lobbyOf(ada);
    const response = await new Visitor().fetch(`${path}/events`);
    expect(response.headers.get("content-type")).toBe("text/event-stream");
    const races = racesIn(response);
    await nextRace(races, ({ racers }) => racers.length === 1);
    await ben.send("PUT", `${path}/me`);
    await nextRace(races, ({ racers }) => racers.length === 2);
    await ben.post(`${path}/start`);
    const { board, startsAt } = await nextRace(races, ({ phase }) => phase === "countdown");
    expect(board).toBeNull();

    setTime(startsAt!);
    // As after a lost connection to the database.
    deliver(null);
    await nextRace(races, (race) => race.board);
    await ada.post(`${path}/actions`, { first: 0, actions: actionsOf("1a") });
    await nextRace(races, ({ racers }) => racers.some(({ moves }) => moves === 1));
    await runShutdown("drain");
    await expect(nextRace(races, () => false)).rejects.toThrow("The stream ended");
  });

  test("one that asks for it gets only progress, when that is all that has changed", async () => {
    const { path, send } = await raceOf(ada, ben);
    const readers = [];
    for (const query of ["", "?progress=true"]) {
      const { body } = await cy.fetch(`${path}/events${query}`);
      readers.push(body!.pipeThrough(new TextDecoderStream()).getReader());
    }
    async function eventWith(
      reader: ReadableStreamDefaultReader<string>,
      text: RegExp,
    ): Promise<string> {
      const event = (await reader.read()).value!;
      return text.test(event) ? event : eventWith(reader, text);
    }
    for (const reader of readers) await eventWith(reader, /^data/);
    await send(ada, 0, actionsOf("1a"));
    expect(await eventWith(readers[0]!, /"moves":\[?1/)).toMatch(/^data: .*"Ada"/);
    expect(await eventWith(readers[1]!, /"moves":\[?1/)).toMatch(/^event: progress\n/);
    await send(ada, 1, actionsOf("end"));
    expect(await eventWith(readers[1]!, /^data/)).toContain("gave-up");
    for (const reader of readers) await reader.cancel();
  });

  test("they are limited, and one that is closed makes room", async () => {
    const events = `${await lobbyOf(ada)}/events`;
    const leaving = new AbortController();
    await ben.fetch(events, { signal: leaving.signal });
    const cancelled = await ben.fetch(events);
    for (let open = 2; open < MAX_STREAMS.race; open++) await ben.fetch(events);
    expect(await ben.get(events)).toMatchObject(refusal(429, "too-many-streams"));

    leaving.abort();
    await cancelled.body!.cancel();
    const statuses = [];
    for (let more = 0; more < 3; more++) statuses.push((await ben.fetch(events)).status);
    expect(statuses).toEqual([200, 200, 429]);
    await runShutdown("drain");
  });
});
