import type { Hint } from "@/lib/analysis/reasons";
import { cardPhrase, newDeck } from "@/lib/engine/card";
import type { Position } from "@/lib/engine/position";
import { t } from "@/lib/messages/en/coach";
import { t as rules } from "@/lib/messages/en/rules";
import { formatList } from "@/lib/messages/format";
import { say } from "@/lib/messages/translator";
import { cardSign, describeCardMove, describeMove, type Naming } from "@/lib/table/describe";

/** To be heard, with the cards' names and piles; and to be read, beside the arrow on the table. */
export function hintWords(position: Position, hint: Hint): { text: string; shown: string } {
  const steps = (name: Naming, from: number): string =>
    formatList(hint.plan.slice(from).map((step) => describeCardMove(position, step, name)));
  const text = t("spoken-hint", {
    move: describeMove(position, hint.move),
    reason: reasonText(position, hint, cardPhrase),
    more: hint.plan.length - 1,
    steps: steps(cardPhrase, 1),
  });
  return { text, shown: `${reasonText(position, hint, cardSign)}\n${steps(cardSign, 0)}` };
}

function reasonText(position: Position, { reason, plan }: Hint, name: Naming): string {
  const moves = plan.length;
  const card = "card" in reason ? name(newDeck(position.rules.suits)[reason.card]!) : "";
  switch (reason.aim) {
    case "freed":
    case "follows":
    case "cell":
    case "way":
      return say(t.phrase(reason.aim, { card, moves }), t, rules);
    case "safe":
    case "digs":
      return say(t.phrase(reason.aim, { card }), t, rules);
    case "column":
      return t("column", { column: reason.column, moves });
    case "won":
      return t("won", { moves });
    case "other":
      return t("other");
  }
}
