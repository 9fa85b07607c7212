import { CARD_QUERY, cardCodeOf, type Mood, resultLines, storyOf } from "@/lib/api/share";
import type { Game } from "@/lib/game/game";
import { type GameLog, rankedDate } from "@/lib/game/log";
import { isPerfect, type Par } from "@/lib/game/par";
import { outcomeOf } from "@/lib/game/score";
import { levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/share";
import { dealLink } from "@/lib/table/gameLink";
import { gameName } from "@/lib/table/gameWords";

const SIGNS: Record<Mood, string> = { digging: "⬜", up: "🟩", back: "🟨", hint: "💡" };

/** A picture, figures and a link to the deal: nothing that gives a move away. */
export function shareText(game: Game, known: Par, origin: string, dayStreak = 0): string {
  const { log, state } = game;
  const card = rankedDate(log) ? `?${CARD_QUERY}=${cardCodeOf(log.id)}` : "";
  return [
    headline(log),
    pictureOf(game, known),
    ...resultLines(state, known),
    ...(dayStreak > 0 ? [t("streak", { days: dayStreak })] : []),
    origin + dealLink(log.deal, log.rules) + card,
  ].join("\n");
}

/** "⬜⬜🟩🟨🟩🏆". */
export function pictureOf({ log, state }: Game, known: Par): string {
  const outcome = outcomeOf(state);
  const ending = isPerfect(outcome, known) ? "⭐" : outcome.won ? "🏆" : "🏳️";
  return [...storyOf(log).map(({ mood }) => SIGNS[mood]), ending].join("");
}

function headline(log: GameLog): string {
  const deal = gameName(log);
  if (rankedDate(log)) return t("ranked", { deal });
  if ("daily" in log.deal) return t("unranked", { deal });
  return t("level", { deal, level: levelName(log.rules) });
}
