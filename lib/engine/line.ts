import { t } from "@/lib/messages/en/rules";
import { isSafe } from "./autoplay";
import { type Move, play } from "./moves";
import { HOME } from "./pile";
import { isWon, type Position, topCard } from "./position";
import { type Checked, ok, refused } from "./result";

/** Every move counts one, except a safe move to a foundation. */
export function moveCost(position: Position, move: Move): 0 | 1 {
  return move.to === HOME && isSafe(position, topCard(position, move.from)!) ? 0 : 1;
}

/** Replays a line and gives its count if it wins. No solver's line is trusted until this does. */
export function countWinningLine(start: Position, line: readonly Move[]): Checked<number> {
  let position = start;
  let count = 0;
  for (const [index, move] of line.entries()) {
    const next = play(position, move);
    if (!next.ok) return refused(t.phrase("line-move", { number: index + 1, cause: next.fault }));
    count += moveCost(position, move);
    position = next.value;
  }
  return isWon(position) ? ok(count) : refused(t.phrase("line-ends-early"));
}
