import type { GameSummary } from "@/lib/game/statsSummary";
import { dealName } from "@/lib/game/wording";

export function gameName({ kind, deal }: GameSummary): string {
  if (kind === "race") return "Race";
  if (typeof deal === "number") return dealName({ number: deal });
  return dealName(deal === null ? { board: "" } : { daily: deal, board: "" });
}

/** The day that a game began, in the player's own time zone. */
export function formatStart({ startedAt }: GameSummary): string {
  return new Date(startedAt).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
