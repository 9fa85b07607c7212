import { conclusionOf } from "@/lib/game/conclusion";
import type { GameLog } from "@/lib/game/log";
import { dealName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/conclusion";

/** "Deal #617", "Daily, 25 December 2026" or "Race". */
export function gameName({ kind, deal }: Pick<GameLog, "kind" | "deal">): string {
  return t("game", { kind, deal: dealName(deal) });
}

export function conclusionText(game: Parameters<typeof conclusionOf>[0]): string {
  return t(conclusionOf(game));
}
