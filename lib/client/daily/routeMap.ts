// Chooses what a day's map shows to one player, and where.
import { type Leg, type Report, routeOf, stationKey, type Station } from "@/lib/api/report";
import type { CardMove } from "@/lib/engine/cardMoves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { parseBoard } from "@/lib/notation/boardText";
import { parseLine } from "@/lib/notation/moveText";

interface Marks {
  isPar: boolean;
  isOwn: boolean;
}

/** A position on the map. */
export interface Spot extends Marks {
  readonly key: string;
  readonly depth: number;
  /** From 0 at the left. */
  lane: number;
  readonly position: Position;
  /** Null where too few came for the report to keep their figures. */
  readonly figures: Pick<Station, "players" | "won" | "moves"> | null;
  /** The ways here: those on the map first, and then the commonest. */
  readonly paths: Path[];
}

export interface Path extends Marks {
  /** Null for any position that is not on the map. */
  readonly from: Spot | null;
  readonly move: CardMove;
  players: number;
}

export interface SpotRow {
  /** From left to right. */
  readonly spots: Spot[];
  /** The players in positions that are not on the map. */
  readonly elsewhere: number;
}

const UNMARKED: Marks = { isPar: false, isOwn: false };
const NOBODY = { players: 0, won: 0, moves: null };

/** In each row: the par line's position, the player's own, and the commonest that there is room for. */
export function layOutRoutes(report: Report, own: readonly Leg[], lanes: number): SpotRow[] {
  const start = positionOf(report.routes[0]!.stations[0]!);
  const routes = { isPar: routeOf(start, parseLine(start, report.line)), isOwn: own };
  const rows: SpotRow[] = [];
  let before: Spot[] = [];
  for (const [depth, { players, stations }] of report.routes.entries()) {
    const shownBefore = rows.at(-1)?.spots ?? [];
    const all = stations.map((station) =>
      spotOf(station, depth, (from) => shownBefore.find((spot) => spot === before[from])),
    );
    const isComplete = playersAt(all) === players;
    for (const mark of ["isPar", "isOwn"] as const) {
      const leg = routes[mark][depth - 1];
      if (depth === 0) all[0]![mark] = routes[mark].length > 0;
      if (!leg) continue;
      const { key, position, move } = leg;
      const figures = isComplete ? NOBODY : null;
      const spot = all.find((each) => each.key === key) ?? {
        ...UNMARKED,
        key,
        depth,
        lane: 0,
        position,
        figures,
        paths: [],
      };
      if (!all.includes(spot)) all.push(spot);
      spot[mark] = pathTo(
        spot,
        shownBefore.find((each) => each[mark])!,
        move,
      )[mark] = true;
    }
    const spots = all.toSorted((a, b) => Number(isMarked(b)) - Number(isMarked(a))).slice(0, lanes);
    for (const { paths } of spots)
      paths.sort((a, b) => Number(!a.from) - Number(!b.from) || b.players - a.players);
    rows.push({ spots: inLanes(spots, lanes), elsewhere: players - playersAt(spots) });
    before = all;
  }
  return rows;
}

function spotOf(station: Station, depth: number, shown: (index: number) => Spot | undefined): Spot {
  const position = positionOf(station);
  const spot = {
    ...UNMARKED,
    key: stationKey(position),
    depth,
    lane: 0,
    position,
    figures: station,
    paths: [],
  };
  for (const { from, move, players } of station.ways) {
    pathTo(spot, shown(from ?? -1) ?? null, move).players += players;
  }
  return spot;
}

/** Adds it if it is new. */
function pathTo({ paths }: Spot, from: Spot | null, move: CardMove): Path {
  const known = paths.find(
    (path) => path.from === from && path.move.card === move.card && path.move.onto === move.onto,
  );
  return known ?? paths[paths.push({ ...UNMARKED, from, move, players: 0 }) - 1]!;
}

/** Side by side in the middle, each as near as can be to where its players came from. */
function inLanes(spots: Spot[], lanes: number): Spot[] {
  const pull = ({ paths }: Spot): number => {
    const origins = paths.flatMap(({ from, players }) =>
      from ? [{ lane: from.lane, weight: players + 1 }] : [],
    );
    const total = sum(origins.map(({ weight }) => weight));
    return total > 0 ? sum(origins.map(({ lane, weight }) => lane * weight)) / total : lanes;
  };
  const ordered = spots.toSorted((a, b) => pull(a) - pull(b));
  for (const [index, spot] of ordered.entries()) spot.lane = index + (lanes - spots.length) / 2;
  return ordered;
}

function positionOf({ board }: Station): Position {
  return unwrap(parseBoard(board, STANDARD_RULES));
}

function isMarked({ isPar, isOwn }: Marks): boolean {
  return isPar || isOwn;
}

function playersAt(spots: readonly Spot[]): number {
  return sum(spots.map(({ figures }) => figures?.players ?? 0));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
