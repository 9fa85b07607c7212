// Devices, accounts and a server, under random use. More seeds run in the full tests.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { addDays } from "@/lib/game/calendar";
import { continues, type GameLog } from "@/lib/game/log";
import { setClock } from "@/lib/server/clock";
import { seedAccount, signedIn } from "@/tests/support/accounts";
import { type Client, openClient } from "@/tests/support/client";
import { DAY_MS, DEAL, NOON, seedDailies, TODAY } from "@/tests/support/daily";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const SEEDS = process.env.FULL_TESTS ? 60 : 1;
const STEPS = 80;
const ACCOUNTS = ["Ada", "Bo"];
const DATES = Array.from({ length: 8 }, (_, days) => addDays(TODAY, days));

/** Whose games are whose. A holder is an account's name, or a device that has none yet. */
class Ledger {
  /** What a holder must end up with, and all that it may ever see. */
  private readonly books = new Map<unknown, { due: Set<string>; allowed: Set<string> }>();
  private readonly known = new Set<string>();

  of(holder: unknown) {
    if (!this.books.has(holder)) this.books.set(holder, { due: new Set(), allowed: new Set() });
    return this.books.get(holder)!;
  }

  give(holder: unknown, finished: string[], inPlay: string[] = []) {
    for (const id of finished) this.of(holder).due.add(id);
    for (const id of [...finished, ...inPlay]) {
      this.of(holder).allowed.add(id);
      this.known.add(id);
    }
  }

  merge(guest: Client, account: string) {
    const { due, allowed } = this.of(guest);
    this.give(account, [...due], [...allowed]);
    this.books.delete(guest);
  }

  foreignTo(holder: unknown, ids: string[]) {
    // A daily that goes on as practice changes the first character of its id.
    const allowed = [...this.of(holder).allowed].map((id) => id.slice(1));
    return ids.filter((id) => this.known.has(id) && !allowed.includes(id.slice(1)));
  }
}

async function holderOf(device: Client) {
  return (await device.use(() => device.app.readSyncState())).owner?.name ?? device;
}

async function heldBy(device: Client) {
  const inPlay = (await device.inPlay()).map(({ id }) => id);
  return { finished: await device.finishedIds(), inPlay };
}

async function signIn(ledger: Ledger, device: Client, name: string, answer: "add" | "remove") {
  const [from, held] = [await holderOf(device), await heldBy(device)];
  if (from !== device) device.loseSession();
  await device.reconnect();
  expect(await device.signIn(name)).toMatchObject({ ok: true });
  if (from === device) ledger.merge(device, name);
  const strangers = device.app.strangers.get();
  if (!strangers) return;
  if (answer === "add") {
    ledger.give(name, held.finished, held.inPlay);
    for (const id of held.finished) ledger.of(from).due.delete(id);
  }
  await device.use(() => device.app.answerStrangers(strangers.from, answer));
}

type Pick = <T>(choices: readonly T[]) => T;

function picker(seed: number): Pick {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10 * STEPS });
  return (choices) => choices[dice.pop()! % choices.length]!;
}

function stepsOf(ledger: Ledger, device: Client, other: Client, pick: Pick) {
  const { app } = device;
  const script = pick(["dither", "dither", "win", "win", "end"] as const);
  async function note(log: { id: string } | null) {
    if (log) ledger.give(await holderOf(device), script === "dither" ? [] : [log.id], [log.id]);
  }
  const daily = async () => note(await device.playDaily(script));
  return [
    ...Array<typeof daily>(4).fill(daily),
    async function yesterdaysDaily() {
      const yesterday = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);
      await note(await device.playDaily(script, yesterday));
    },
    async function practice() {
      const games = await device.use(async () =>
        app.unfinishedPractice(await app.loadSavedGames()),
      );
      const game = pick([...games, app.newGame("practice", { number: 1 }, STANDARD_RULES)]);
      await note(await device.use(() => device.play(game, script)));
    },
    async function goOffline() {
      await device.use(() => app.openDailies());
      device.disconnect();
    },
    function loseTheConnectionSoon() {
      device.disconnect(pick([2, 3, 4, 5, 6]));
    },
    device.reconnect,
    device.reconnect,
    function midnight() {
      if (Date.now() < Date.parse(DATES.at(-1)!)) vi.setSystemTime(Date.now() + DAY_MS);
    },
    () => signIn(ledger, device, pick(ACCOUNTS), pick(["remove", "remove", "add"])),
    () => signIn(ledger, device, ACCOUNTS[0]!, "remove"),
    device.loseSession,
    async function signOut() {
      if ((await holderOf(device)) === device) return;
      // Warned that a finished game would be lost, the player stays.
      await device.use(async () => (await app.sendEverything()).finished || app.signOut());
    },
    async function importFromTheOther() {
      const text = await (await other.use(() => other.app.exportHistory())).text();
      const shouted = text.replace(/[\da-f-]{36}/g, (id) => id.toUpperCase());
      ledger.give(await holderOf(device), await other.finishedIds());
      await device.use(() => app.importHistory(new Blob([pick([text, shouted])]), () => null));
    },
  ];
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))(
  "no finished game is lost, doubled or given away, and each day has one result: seed %i",
  async (seed) => {
    vi.setSystemTime(NOON);
    setClock(() => Date.now());
    await seedDailies(...DATES);
    for (const name of ACCOUNTS) await seedAccount(name);
    const [ledger, devices] = [new Ledger(), [await openClient(), await openClient()]];
    const pick = picker(seed);

    for (let step = 0; step < STEPS; step++) {
      vi.setSystemTime(Date.now() + 60_000);
      const [device, other] = pick([devices, devices.toReversed()]) as [Client, Client];
      await pick(stepsOf(ledger, device, other, pick))();
      const { finished, inPlay } = await heldBy(device);
      expect(ledger.foreignTo(await holderOf(device), [...finished, ...inPlay])).toEqual([]);
    }

    for (const name of ACCOUNTS) {
      for (const device of devices) await signIn(ledger, device, name, "remove");
      await devices[0]!.reconnect();
      const server = await signedIn(name);
      const ids = (await server.download()).ids.sort();
      const { results } = (await server.get(`/api/player/results?dates=${DATES.join()}`)).body;
      const accepted = Object.fromEntries(results.map(({ date, id }) => [date, id]));

      expect(ids).toEqual(expect.arrayContaining([...ledger.of(name).due]));
      expect(ids.filter((id) => !ledger.of(name).allowed.has(id))).toEqual([]);
      expect((await server.account()).games).toBe(new Set(ids).size);
      for (const device of devices) {
        expect(await device.finishedIds()).toEqual(ids);
        expect(await device.days()).toEqual({ ...(await devices[0]!.days()), ...accepted });
        expect(await device.use(() => device.app.flushOutbox())).toBe(0);
      }
    }
  },
);

/** Each leaves the cards as they were dealt, so any may follow any other. */
const DITHERS = ["1a undo", "2a undo", "3a 4b undo undo", "5a undo redo undo", "6a hint undo"];

/** A daily that could no longer count went on as practice, under another id. */
function holds(logs: GameLog[], played: GameLog) {
  const isItsPractice = ({ id, kind }: GameLog) =>
    kind !== played.kind && id.endsWith(played.id.slice(1));
  return logs.some((log) =>
    continues(isItsPractice(log) ? { ...log, id: played.id } : log, played),
  );
}

async function everyLogOf(device: Client): Promise<GameLog[]> {
  const { games, setAside = [] } = JSON.parse(
    await (await device.use(() => device.app.exportHistory())).text(),
  );
  return [...games, ...setAside.map(({ value }) => value), ...(await device.inPlay())];
}

async function answerAll(device: Client, pick: Pick) {
  for (const log of await device.inPlay()) {
    const rivals = await device.rivals(log);
    if (rivals.length > 0)
      await device.use(() => device.app.chooseCopy(rivals, pick([...rivals.keys()])));
  }
}

function playStepsOf(device: Client, played: GameLog[], pick: Pick) {
  const { app } = device;
  const script = pick([...DITHERS, ...DITHERS, ...DITHERS, "end", DEAL.line]);
  const note = (log: GameLog | null) => log && played.push(log);
  const daily = async () => note(await device.playOn({ type: "daily" }, script));
  async function practice() {
    const games = (await device.inPlay()).filter(({ kind }) => kind === "practice");
    if (games.length > 1 || (games.length > 0 && pick([true, false]))) {
      return note(await device.playOn({ type: "saved", id: pick(games).id }, script));
    }
    const game = app.newGame("practice", { number: 1 }, STANDARD_RULES);
    await device.use(() => device.play(game, "dither"));
  }
  async function chooseAgain() {
    const [log] = await device.use(() => app.gamesWithOtherCopies());
    if (log) await device.use(() => app.reopenChoice(log));
  }
  return [
    ...[daily, daily, practice, practice, practice, chooseAgain],
    ...[device.reconnect, device.reconnect, () => device.use(() => app.syncPart("table"))],
    () => device.disconnect(pick([0, 0, 1, 2, 3, 4])),
    () => answerAll(device, pick),
    () => answerAll(device, pick),
  ];
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))(
  "three devices lose no action, and come to agree on every game in play: seed %i",
  async (seed) => {
    vi.setSystemTime(NOON);
    setClock(() => Date.now());
    await seedDailies(TODAY);
    await seedAccount("Ada");
    const devices = [await openClient(), await openClient(), await openClient()];
    const [pick, played] = [picker(seed), new Map(devices.map((it) => [it, [] as GameLog[]]))];
    for (const device of devices) await device.signIn("Ada");

    for (let step = 0; step < STEPS; step++) {
      vi.setSystemTime(Date.now() + 60_000);
      const device = pick(devices);
      await pick(playStepsOf(device, played.get(device)!, pick))();
      const [logs, finished] = [await everyLogOf(device), await device.finishedIds()];
      expect(played.get(device)!.filter((log) => !holds(logs, log))).toEqual([]);
      expect((await device.inPlay()).filter(({ id }) => finished.includes(id))).toEqual([]);
    }

    const [first] = devices as [Client];
    for (const device of [...devices, ...devices]) await device.reconnect();
    await answerAll(first, pick);
    for (const device of devices) await device.reconnect();
    const inPlay = async (device: Client) =>
      (await device.inPlay()).sort((a, b) => a.id.localeCompare(b.id));
    for (const device of devices) {
      expect(await inPlay(device)).toEqual(await inPlay(first));
      expect(await device.finishedIds()).toEqual(await first.finishedIds());
      for (const log of await device.inPlay()) expect(await device.rivals(log)).toEqual([]);
      const logs = await everyLogOf(device);
      expect(played.get(device)!.filter((log) => !holds(logs, log))).toEqual([]);
    }
  },
);
