import { GAME_CELL_COUNTS, MODES, SUIT_COUNTS } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/rules";
import { KINDS } from "./kinds";
import { GAME_KINDS } from "./log";
import { countedGames, dailyAttempts } from "./stats";
import { bestsKey, type GameSummary } from "./statsSummary";
import { levelName } from "./wording";

/** Games that are comparable with each other, oldest first. */
export interface GameGroup {
  readonly key: string;
  readonly name: string;
  readonly games: readonly GameSummary[];
}

const LEVELS = MODES.flatMap((mode) =>
  GAME_CELL_COUNTS.flatMap((cells) => SUIT_COUNTS.map((suits) => ({ mode, cells, suits }))),
);

const OWN_GROUPS = GAME_KINDS.filter((kind) => KINDS[kind].groupedBy === "kind");
const named = (group: string): [string, string] => [group, t("group", { group })];

const groupNames = (): Map<string, string> =>
  new Map([
    ...OWN_GROUPS.filter((kind) => KINDS[kind].ranked).map(named),
    ...LEVELS.map((level) => [bestsKey(level), levelName(level)] as const),
    ...OWN_GROUPS.filter((kind) => !KINDS[kind].ranked).map(named),
    named("custom"),
  ]);

/** The groups that have a game, in the order of the level picker. A day's daily counts once. */
export function groupGames(history: readonly GameSummary[]): GameGroup[] {
  const games = countedGames(history);
  const attempts = new Set(dailyAttempts(games).values());
  const names = groupNames();
  const groups = new Map([...names.keys()].map((key) => [key, [] as GameSummary[]]));
  for (const game of games) {
    if (!KINDS[game.kind].ranked || attempts.has(game)) groups.get(game.bestsKey)?.push(game);
  }
  return [...groups]
    .filter(([, members]) => members.length > 0)
    .map(([key, members]) => ({ key, name: names.get(key)!, games: members }));
}

/** Rounded, but never to 100 with a loss or to 0 with a win. */
export function winRate(won: number, played: number): number {
  const percent = played === 0 ? 0 : Math.round((100 * won) / played);
  return Math.min(Math.max(percent, won > 0 ? 1 : 0), won < played ? 99 : 100);
}
