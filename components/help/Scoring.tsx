import type { ReactNode } from "react";
import { Terms } from "./Terms";

export function Scoring(): ReactNode {
  return (
    <>
      <p>
        A move counts one, however many cards it carries. Sending up a card that nothing can still
        need is free. In practice, Undo takes a move off the count; in the daily and in races, the
        move stays counted. <strong>Par</strong> is the shortest win that the solver found, and it
        can sometimes be beaten.
      </p>
      <Terms
        title="Classic"
        rows={[
          ["Each card up", "10 points"],
          [
            "A win",
            "500, plus 1 for each second under ten minutes, plus 4 for each move under 150",
          ],
          ["A hint", "−40"],
        ]}
      />
      <Terms
        title="Arcade"
        rows={[
          ["Each new card up", "50 × multiplier × streak"],
          ["Streak", "The cards sent up in a row, to a limit of 5"],
          [
            "Multiplier",
            "×1.5 with three cells, ×2 with two; then ×0.75 with two suits, ×0.5 with one",
          ],
          [
            "A win",
            "2 for each second under ten minutes, 10 for each move under 150, and 500 with no hint or undo, all times the multiplier",
          ],
          ["Undo · pull-back · hint", "−25 · −30 · −50"],
        ]}
      />
    </>
  );
}
