import type { Game } from "@/lib/game/game";
import { outcomeOf } from "@/lib/game/score";
import { counted, dealName, formatClock, formatNumber, levelName } from "@/lib/game/wording";
import { dealLink } from "./gameLink";

/** Figures and a link to the deal: nothing that gives a move away. */
export function shareText({ log, state }: Game, par: number | null, origin: string): string {
  const { won, score, moves, timeMs, hints } = outcomeOf(state);
  const level = "daily" in log.deal ? "practice" : levelName(log.rules);
  const figures = [
    counted(moves, "move") + (won && par !== null ? ` (par ${par})` : ""),
    formatClock(timeMs),
    hints > 0 ? counted(hints, "hint") : "no hints",
  ];
  return [
    `Faceup FreeCell · ${dealName(log.deal)}${log.kind === "daily" ? "" : ` (${level})`}`,
    `${won ? "Won" : "Ended"} with ${formatNumber(score)} points`,
    figures.join(" · "),
    origin + dealLink(log.deal, log.rules),
  ].join("\n");
}

/** "3 over par". Par is only the best known, so it can be beaten. */
export function againstPar(moves: number, par: number): string {
  if (moves === par) return "Level with par";
  return `${Math.abs(moves - par)} ${moves > par ? "over" : "under"} par`;
}
