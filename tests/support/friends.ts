import { COUNTDOWN_MS, type Race } from "@/lib/api/race";
import type { Action } from "@/lib/game/log";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { setTime } from "./database";
import { Visitor } from "./visitor";

export function wait(ms: number) {
  setTime(now().getTime() + ms);
}

export async function players<const Names extends string[]>(...names: Names) {
  const visitors = [];
  for (const name of names) {
    const visitor = new Visitor();
    await visitor.send("PATCH", "/api/player", { name });
    visitors.push(visitor);
  }
  return visitors as { [Index in keyof Names]: Visitor };
}

export async function playerId(name: string) {
  return (await (await db()).player.findFirstOrThrow({ where: { name } })).id;
}

/** Each joins a millisecond after the one before. */
async function gather(kind: string, body: object, [first, ...rest]: Visitor[]) {
  const path = `/api/${kind}/${(await first!.post(`/api/${kind}`, body)).body.code}`;
  for (const visitor of rest) {
    wait(1);
    await visitor.send("PUT", `${path}/me`);
  }
  return path;
}

/** The path of a new league, which the first of `members` owns. */
export function leagueOf(...members: Visitor[]) {
  return gather("leagues", { name: "Cousins" }, members);
}

/** The path of a new lobby. */
export function lobbyOf(...racers: Visitor[]) {
  return gather("races", {}, racers);
}

/** The path of a new lobby, whose host watches. */
export function hostedLobby(host: Visitor, choice: object, ...racers: Visitor[]) {
  return gather("races", { ...choice, host: "watches" }, [host, ...racers]);
}

/** A race at the moment when its deal is shown. */
export async function raceOf(...racers: Visitor[]) {
  const path = await lobbyOf(...racers);
  await racers[0]!.post(`${path}/start`);
  wait(COUNTDOWN_MS);
  const read = async (): Promise<Race> => (await new Visitor().get(path)).body;
  const send = (racer: Visitor, first: number, actions: readonly Action[]) =>
    racer.post(`${path}/actions`, { first, actions });
  return { path, race: await read(), read, send };
}

/** Actions from words such as "1a undo", which any deal allows. */
export function actionsOf(words: string): Action[] {
  return words.split(" ").map((word) => ({ at: 1000, do: word }));
}

export function refusal(status: number, code: string, more = {}) {
  return { status, body: { code, ...more } };
}
