import type { Game } from "@/lib/game/game";
import { type GameLog, rankedDate } from "@/lib/game/log";
import { outcomeOf } from "@/lib/game/score";
import { levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/result";
import { formatClock } from "@/lib/messages/format";
import { dealLink } from "./gameLink";
import { conclusionText, gameName } from "./gameWords";

/** Figures and a link to the deal: nothing that gives a move away. */
export function shareText({ log, state }: Game, par: number | null, origin: string): string {
  const { won, score, moves, timeMs, hints } = outcomeOf(state);
  const time = formatClock(timeMs);
  return [
    headline(log),
    t("share-result", { conclusion: conclusionText(state), score }),
    t("share-figures", { moves, par: won && par !== null ? String(par) : "none", time, hints }),
    origin + dealLink(log.deal, log.rules),
  ].join("\n");
}

function headline(log: GameLog): string {
  const deal = gameName(log);
  if (rankedDate(log)) return t("share-ranked", { deal });
  if ("daily" in log.deal) return t("share-unranked", { deal });
  return t("share-level", { deal, level: levelName(log.rules) });
}
