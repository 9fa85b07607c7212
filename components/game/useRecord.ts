import { useFromHistory } from "@/components/site/useFromHistory";
import { summariesOf } from "@/lib/client/storage/history";
import type { Level } from "@/lib/engine/rules";
import { winsByNumber, winStreakOf } from "@/lib/game/series";
import { type Bests, bestsOf } from "@/lib/game/stats";
import { bestsKey, type GameSummary } from "@/lib/game/statsSummary";
import { t } from "@/lib/messages/en/game";
import { formatClock } from "@/lib/messages/format";

/** How the player's practice has gone at one level. */
export interface PracticeRecord {
  readonly streak: number;
  /** By the deal's number. */
  readonly wins: ReadonlyMap<number, GameSummary[]>;
}

async function loadRecord(level: Level): Promise<PracticeRecord> {
  const [games, dailies] = await Promise.all([summariesOf(level), summariesOf("daily")]);
  const streak = winStreakOf([...games, ...dailies], (game) => game.bestsKey === bestsKey(level));
  return { streak: streak.current, wins: winsByNumber(games) };
}

export function useRecord(level: Level | null): PracticeRecord | undefined {
  return useFromHistory(level && bestsKey(level), () => loadRecord(level!));
}

/** The first number that is not won, past those that cannot be. Undefined until it is known. */
export function useFirstUnwon(level: Level, wins?: PracticeRecord["wins"]): number | undefined {
  return useFromHistory(wins ? `${bestsKey(level)} ${wins.size}` : null, () =>
    import("@/lib/client/play/dealer")
      .then(({ firstUnwonNumber }) => firstUnwonNumber(wins!, level))
      .catch(() => undefined),
  );
}

export function bestsText(bests: Bests): string {
  return t("bests", { ...bests, time: formatClock(bests.timeMs) });
}

/** "Won before", with the best of those wins, or null. `without` is the id of a game to leave out. */
export function wonBefore(
  record: PracticeRecord | undefined,
  number: number,
  without?: string,
): string | null {
  const bests = bestsOf(record?.wins.get(number)?.filter(({ id }) => id !== without) ?? []);
  return bests && t("won-before", { bests: bestsText(bests) });
}

/** Its id. */
export function quickestWin(
  record: PracticeRecord | undefined,
  number: number,
): string | undefined {
  return record?.wins.get(number)?.toSorted((a, b) => a.timeMs - b.timeMs)[0]?.id;
}
