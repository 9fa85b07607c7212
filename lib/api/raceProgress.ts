// Most of a race's events differ only in these figures, which are a tenth of its size. A class of
// forty shares one connection, so its pages ask for just them.
import * as z from "zod/mini";
import type { Race } from "./race";

/** A `progress` event of /api/races/{code}/events?progress=true. Each list is in the racers' order. */
export const progressSchema = z.object({
  now: z.iso.datetime(),
  home: z.array(z.int()),
  moves: z.array(z.int()),
  place: z.array(z.int()),
});
export type Progress = z.infer<typeof progressSchema>;

export function progressOf({ now, racers }: Race): Progress {
  return {
    now,
    home: racers.map(({ home }) => home),
    moves: racers.map(({ moves }) => moves),
    place: racers.map(({ place }) => place),
  };
}

export function withProgress(race: Race, { now, home, moves, place }: Progress): Race {
  const racers = race.racers.map((racer, index) => ({
    ...racer,
    home: home[index]!,
    moves: moves[index]!,
    place: place[index]!,
  }));
  return { ...race, now, racers };
}

/** The same text for two readings of a race, if progress is all that tells them apart. */
export function apartFromProgress(race: Race): string {
  return JSON.stringify(withProgress(race, { now: "", home: [], moves: [], place: [] }));
}
