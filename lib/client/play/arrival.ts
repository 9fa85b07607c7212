import { type DailyFault, isOpen, loadDaily } from "@/lib/client/daily/daily";
import { finishedDaily } from "@/lib/client/storage/history";
import { loadSavedGames, type SavedGame, type Slot } from "@/lib/client/storage/savedGames";
import { unwrap } from "@/lib/engine/result";
import { type Level, STANDARD_RULES } from "@/lib/engine/rules";
import { type Deal, startingPosition } from "@/lib/game/log";
import { dealLink, type Wish } from "@/lib/table/gameLink";
import { nextWinnableNumber, takeWinnableNumber, verdictOn } from "./dealer";
import { lastGameInProgress, newSitting, resumeSitting, type Sitting } from "./sitting";

/** Why a wish was not met. */
export type Obstacle =
  | { readonly type: DailyFault | "no-solver" }
  | { readonly type: "open-daily"; readonly date: string }
  | { readonly type: "unwinnable" | "unknown"; readonly deal: Deal; readonly level: Level };

export type Arrival =
  { readonly type: "opening" } | { readonly type: "table"; readonly sitting: Sitting } | Obstacle;

type SavedGames = ReadonlyMap<Slot, SavedGame>;

/** Finds the game that was wished for: one in progress, or else a fresh and proven one. */
export async function arrive(wish: Wish): Promise<Arrival> {
  const saved = await loadSavedGames();
  switch (wish.type) {
    case "home": {
      const last = await lastGameInProgress();
      return last && last.log.actions.length > 0 ? resumed(last) : { type: "opening" };
    }
    case "saved": {
      const game = saved.get(wish.slot);
      return game ? resumed(game) : { type: "opening" };
    }
    case "practice": {
      const game = saved.get("practice");
      return game?.log.actions.length ? resumed(game) : arrive({ type: "new", level: wish.level });
    }
    case "daily":
      return arriveAtDaily(saved, wish.date);
    case "new": {
      const { level, after } = wish;
      const number = await (after ? nextWinnableNumber(after, level) : takeWinnableNumber(level));
      return fresh("practice", { number }, level, null);
    }
    case "deal": {
      const { deal, level } = wish;
      const inProgress = practiceOf(saved, deal, level);
      if (inProgress) return resumed(inProgress);
      const position = unwrap(startingPosition(deal, level));
      const date =
        "board" in deal &&
        (await (await import("@/lib/client/daily/dailyLock")).lockedDaily(position));
      if (date) return { type: "open-daily", date };
      const verdict = wish.anyway ? "winnable" : await verdictOn(position);
      return verdict === "winnable"
        ? fresh("practice", deal, level, null)
        : { type: verdict, deal, level };
    }
  }
}

async function arriveAtDaily(saved: SavedGames, date: string | undefined): Promise<Arrival> {
  const daily = await loadDaily(date);
  const shelved = saved.get(`daily:${daily.ok ? daily.value.date : date}`);
  if (shelved) return resumed(shelved);
  if (!daily.ok) return { type: daily.error };

  const { board, par } = daily.value;
  const deal = { daily: daily.value.date, board };
  const counts = isOpen(daily.value) && !(await finishedDaily(deal.daily));
  const inProgress = counts ? undefined : practiceOf(saved, deal, STANDARD_RULES);
  if (inProgress) return resumed(inProgress);
  return fresh(counts ? "daily" : "practice", deal, STANDARD_RULES, par);
}

function practiceOf(saved: SavedGames, deal: Deal, level: Level): SavedGame | undefined {
  const link = dealLink(deal, level);
  return [saved.get("practice"), saved.get("replaced")].find(
    (game) => game && dealLink(game.log.deal, game.log.rules) === link,
  );
}

function resumed(game: SavedGame): Arrival {
  return { type: "table", sitting: resumeSitting(game) };
}

function fresh(...game: Parameters<typeof newSitting>): Arrival {
  return { type: "table", sitting: newSitting(...game) };
}
