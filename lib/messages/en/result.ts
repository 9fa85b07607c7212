import { catalogue } from "@/lib/messages/catalogue";

/** A finished game's result. */
export const t = catalogue("result", {
  "game-and-conclusion": "{game} · {conclusion}",
  "new-best": "New best",
  perfect: "<b>A perfect game</b>: no win is shorter.",
  "at-proven-par":
    "<b>Level with par</b>: no win is shorter. Without a hint, it would be a perfect game.",
  "over-proven-par":
    "<b>{by} over par</b>: the shortest win takes {par, plural, one {# move} other {# moves}}.",
  // A par that is only the best known can be beaten.
  "over-par":
    "<b>{by} over par</b>: the best known is {par, plural, one {# move} other {# moves}}.",
  "at-par": "<b>Level with par</b>: the best known is {par, plural, one {# move} other {# moves}}.",
  "under-par":
    "<b>{by} under par</b>: the best known was {par, plural, one {# move} other {# moves}}.",
  gain: "+{points, number}",
  loss: "−{points, number}",
  share: "Share",
  review: "Review",
  "play-again": "Play again",
  "next-number": "Next: #{number}",
  streak:
    "{streak, plural, =0 {No practice streak now} one {Practice streak: # win} other {Practice streak: # wins in a row}}",
  "today-waits": "Today’s daily is waiting",
  "yesterday-waits": "Yesterday’s daily is waiting",
  picture: "How the game went",
  "picture-key": "⬜\u00a0digging · 🟩\u00a0cards up · 🟨\u00a0undo · 💡\u00a0hint",
});
