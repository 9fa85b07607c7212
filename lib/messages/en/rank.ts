import { catalogue } from "@/lib/messages/catalogue";

/** A player's rank in a daily. The game page shows it too, so it is apart from the leaderboard. */
export const t = catalogue({
  rank: "Rank {rank, number} of {players, number}",
  alone: "The only one on the board so far",
  top: "Top of the board",
  ahead: "{percentile, plural, =0 {On the board} other {Ahead of #% of the other players}}",
});
