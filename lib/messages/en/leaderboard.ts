import { catalogue } from "@/lib/messages/catalogue";

/** The leaderboard's page. */
export const t = catalogue("leaderboard", {
  title: "Leaderboard",
  loading: "Loading the board…",
  unreachable: "The server cannot be reached, and this device has no copy of the board yet.",
  "last-copy": "The server cannot be reached. This is the last copy of the board, from {moment}.",
  "no-copy": "No copy of this board is on this device.",
  trust:
    "Each ranked result is a legal win of that deal, replayed by the server. Nobody can tell whether it was rehearsed or a solver helped. Rank is by score, then fewer moves, then less time, then who was first. A result is server-timed when the server saw its start and its end as far apart as the game says, within five seconds.",

  // The day.
  day: "Day",
  "earlier-day": "Earlier day",
  "later-day": "Later day",
  "no-such-day": "That day has no board. This is the latest one.",
  daily:
    "{age, plural, =0 {Today · } other {}}Daily #{number} · {grade, select, easy {Easy} medium {Medium} other {Hard}} · Par {par}{parProven, select, true {} other { (best known)}}",
  forgiveness: "Forgiveness {forgiveness, number}% (simulated)",
  open: "Open until {moment}",
  closed: "Closed · <link>Watch the par line</link>",
  invite: "Win this deal to take your place.",
  "invite-unranked": "This deal can still be played, unranked.",
  "play-it": "Play it",
  "nobody-yet": "Nobody has won this deal yet",
  "be-first": "Be the first on the board.",
  "nobody-in-time": "Nobody won this deal in time",
  "still-playable": "It can still be played, unranked.",
  "play-daily": "Play this daily",

  // The table.
  "sort-by": "Sort by",
  figure: "{figure, select, score {Score} moves {Moves} other {Time}}",
  "no-hints": "No hints",
  "server-timed": "Server-timed",
  "none-pass": "No result passes these filters.",
  caption:
    "{players, plural, one {# player} other {# players}} ranked. <timer></timer> marks a server-timed result.",
  perfect: "Perfect game",
  "perfect-note": "<star></star>\u00a0marks a perfect game: the proven par, with no hint.",
  "replay-note": "A name leads to its replay.",
  rank: "Rank",
  player: "Player",
  you: "(you)",
  hints: "{hints, plural, one {# hint} other {# hints}}",
  page: "Page {page, number}",
  "page-of": "Page {page, number} of {pages, number}",
  "previous-page": "Previous page",
  "next-page": "Next page",

  // The chart.
  scores: "The scores of {players, plural, one {# player} other {# players}}",
  chart: "Players by score",
  points: "{points, number} points",
  bar: "{from, number} to {to, number} points: {count, plural, one {# player} other {# players}}",
  "own-bar": "{bar}, with you",
  "chart-note": "Each bar counts the players within {step, number} points.",
  "own-bar-note": "Yours is the gold one.",

  // The name.
  "your-name": "Your name",
  name: "Name on the board",
  "choose-name": "Choose a name",
  "name-rule": "Up to {most, number} characters, in any script.",
  "account-name-rule":
    "Up to {most, number} characters, in any script. You sign in with this name too.",
  "save-name": "Save name",
  saved: "Saved.",
});
