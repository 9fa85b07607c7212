import { type Leg, MAP_DEPTH, type MapRow, type Station, type Way } from "@/lib/api/report";
import type { Position } from "@/lib/engine/position";
import { formatBoard } from "@/lib/notation/boardText";
import { medianOf } from "./figures";

/** More than a page shows, so that a player's own position is likely to have its figures. */
const STATIONS_A_ROW = 12;

export interface Journey {
  readonly route: readonly Leg[];
  readonly won: boolean;
  readonly moves: number;
}

/** The commonest positions after each of the first moves, and the par line's. */
export function mapOf(start: Position, journeys: readonly Journey[], par: Leg[]): MapRow[] {
  const deal = { ...stationOf(start, journeys), ways: [] };
  const rows: MapRow[] = [{ players: journeys.length, stations: [deal] }];
  let keysBefore: (string | undefined)[] = [undefined];
  for (let depth = 0; depth < MAP_DEPTH; depth++) {
    const arrived = journeys.filter(({ route }) => depth < route.length);
    const crowds = largestFirst(arrived, ({ route }) => route[depth]!.key);
    const legs = crowds.slice(0, STATIONS_A_ROW).map(([first]) => first!.route[depth]!);
    if (par[depth] && !legs.some(({ key }) => key === par[depth]!.key)) legs.push(par[depth]!);
    if (legs.length === 0) break;

    const stations = legs.map(({ key, position }): Station => {
      const here = arrived.filter(({ route }) => route[depth]!.key === key);
      const ways = here.map(({ route }) => {
        const from = keysBefore.indexOf(route[depth - 1]?.key);
        return { from: from < 0 ? null : from, move: route[depth]!.move };
      });
      return { ...stationOf(position, here), ways: tallied(ways) };
    });
    rows.push({ players: arrived.length, stations });
    keysBefore = legs.map(({ key }) => key);
  }
  return rows;
}

function stationOf(position: Position, journeys: readonly Journey[]): Omit<Station, "ways"> {
  const wins = journeys.filter(({ won }) => won);
  const moves = medianOf(wins.map((win) => win.moves));
  return { board: formatBoard(position), players: journeys.length, won: wins.length, moves };
}

function tallied(ways: Omit<Way, "players">[]): Way[] {
  const alike = largestFirst(ways, (way) => JSON.stringify(way));
  return alike.map((same) => ({ ...same[0]!, players: same.length }));
}

function largestFirst<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
