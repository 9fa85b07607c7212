import { catalogue } from "@/lib/messages/catalogue";

/** The lines of a score. The game page counts points with them, so they stay few. */
export const t = catalogue("score", {
  "cards-home": "Cards up ({count})",
  win: "Win",
  streaks: "Cards and streaks",
  unaided: "No hint, no undo",
  time: "Time ({count} s under {limit})",
  moves: "Moves ({count} under {limit})",
  hints: "Hints ({count})",
  undos: "Undos ({count})",
  "pull-backs": "Pull-backs ({count})",
});
