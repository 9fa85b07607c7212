import { catalogue } from "@/lib/messages/catalogue";

/** Where the player's own finished daily stands. */
export const t = catalogue("standing", {
  rank: "Rank {rank, number} of {players, number}",
  alone: "The only one on the board so far",
  top: "Top of the board",
  ahead: "{percentile, plural, =0 {On the board} other {Ahead of #% of the other players}}",
  refused: "The leaderboard did not take this game, but it is kept in your statistics.",
  "send-again": "Send it again",
  waiting: "Waiting to send",
  "waiting-detail": "Your result goes as soon as the server answers.",
  "waiting-for-owner":
    "You are signed out. <link>Sign in as <who>{name}</who></link> to send your result.",
  "another-stands": "Your result for this day is another game, which reached the server first.",
  "filtered-out": "These filters leave out your result.",
  "not-won": "Only wins are ranked.",
  late: "This win arrived after the board closed, so it is kept but not ranked.",
  "too-fast": "This game is quicker than the board accepts, so it is kept but not ranked.",
  hidden: "The host has taken this result off the board.",
});
