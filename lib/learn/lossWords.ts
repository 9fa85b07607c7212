import type { LossFacts } from "@/lib/analysis/analysis";
import { byCards } from "@/lib/engine/cardMoves";
import type { Position } from "@/lib/engine/position";
import { t } from "@/lib/messages/en/loss";
import { t as rules } from "@/lib/messages/en/rules";
import { formatList, formatSentences } from "@/lib/messages/format";
import { say } from "@/lib/messages/translator";
import { describeCardMove } from "@/lib/table/describe";
import type { Words } from "./exercise";

const MOST_NAMED = 3;

/** Why a move from `before` lost. The moves that won are only counted where names would spoil. */
export function lossWords(before: Position, facts: LossFacts, winners: "named" | "counted"): Words {
  const { winning, losing, undecided, stuck } = facts;
  const counts = { winning: winning.length, all: winning.length + losing + undecided };
  return (name) => {
    const named = winning
      .slice(0, MOST_NAMED)
      .map((move) => describeCardMove(before, byCards(before, move), name));
    const sentences = [
      stuck ? say(t.phrase("stuck", { card: name(stuck) }), t, rules) : t("no-win"),
      winning.length > 0 && t(undecided > 0 ? "at-least" : "winners", counts),
      winning.length > 0 &&
        winners === "named" &&
        t(winning.length > MOST_NAMED ? "such-as" : "namely", {
          count: named.length,
          moves: formatList(named, "conjunction"),
        }),
    ];
    return formatSentences(sentences);
  };
}
