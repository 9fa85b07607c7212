import { cardsHome, cardsIn } from "@/lib/engine/position";
import { t as rules } from "@/lib/messages/en/rules";
import { t } from "@/lib/messages/en/table";
import { formatSentences } from "@/lib/messages/format";
import { say } from "@/lib/messages/translator";
import { describeMoves, describeRun, endingOf } from "@/lib/table/describe";
import { hintWords } from "./hintWords";
import { type Change, hintOf } from "./snapshot";

export type Sound = "pick" | "place" | "undo" | "refuse" | "hint" | "win";

/** What the player is told of a change. A screen reader always says the text. */
export interface Remark {
  readonly text: string;
  /** What the status line shows. A second line is the detail. */
  readonly shown?: string;
  readonly sound?: Sound;
  /** How many cards went home, each with a note of its own. */
  readonly cardsHome?: number;
}

export function remarkOn({ type, fault, before, after }: Change): Remark | null {
  const [was, { state }] = [before.game.state, after.game];
  switch (type) {
    case "moved": {
      const turn = state.done!.top;
      const text = describeMoves(turn.before.position, turn.moves);
      const home = Math.max(0, cardsHome(state.position) - cardsHome(was.position));
      const hint = hintOf(after);
      const next = hint && hintWords(state.position, hint);
      if (state.status !== "won") {
        const said = next ? { ...next, text: formatSentences([text, next.text]) } : { text };
        return { ...said, cardsHome: home, sound: home ? undefined : "place" };
      }
      return { text: formatSentences([text, endingOf(state)]), cardsHome: home, sound: "win" };
    }
    case "undo": {
      const turn = was.done!.top;
      const moves = describeMoves(turn.before.position, turn.moves);
      return { text: t("undone", { moves }), sound: "undo" };
    }
    case "restart":
      return { text: t("restarted"), sound: "undo" };
    case "end":
      return { text: endingOf(state), sound: "undo" };
    case "retreated":
      return { text: t("retreated"), sound: "undo" };
    case "hinted":
      return { ...hintWords(state.position, hintOf(after)!), sound: "hint" };
    case "refused": {
      const text = say(fault!, rules);
      return { text, shown: text, sound: "refuse" };
    }
    case "handled": {
      const hint = hintOf(after);
      const shown = hint ? hintWords(state.position, hint).shown : undefined;
      if (!after.held) return before.held && { text: t("put-back"), shown, sound: "pick" };
      const cards = describeRun(cardsIn(state.position, after.held.from).slice(-after.held.count));
      return { text: t("holding", { cards }), shown, sound: "pick" };
    }
    case "updated":
      return null;
  }
}
