import { catalogue } from "@/lib/messages/catalogue";

/** A closed day's report. */
export const t = catalogue("report", {
  title: "The day’s report",
  "to-results": "Skip to the results",
  latest: "Reports come when a board closes. <link>Read the one on {day}</link>.",
  nobody: "Nobody played this deal while its board was open.",
  played: "Played",
  won: "Won",
  "perfect-games": "{perfect, plural, one {Perfect game} other {Perfect games}}",
  "not-won":
    "{gaveUp, plural, =0 {Nobody gave up} one {# gave up} other {# gave up}}, and {unfinished, plural, =0 {nobody left it unfinished} one {# left it unfinished} other {# left it unfinished}}.",
  "perfect-by": "Perfect: <names></names>{more, plural, =0 {} other {, and # more}}.",
  "no-proof": "This deal’s par is not proven, so no game counts as perfect.",
  "race-winner": "Race the winner’s ghost",

  // Real and simulated players.
  rates: "How hard it was",
  percent: "{percent, number}%",
  "real-rate": "Players who won",
  "unaided-rate": "Won with no undo, restart or hint",
  "unaided-rate-sampled": "Won with no undo, restart or hint (in the sample)",
  "simulated-rate": "Forgiveness: a simulated player’s wins",

  // The spreads.
  moves: "Moves against par",
  "moves-note":
    "Par is {par, number}. The shortest win took {best, number}, and the median {median, number}, which is {side, select, level {level with par} under {{by, number} under par} other {{by, number} over par}}.",
  "only-win":
    "The only win took {time} and {best, number} moves, which is {side, select, level {level with par} under {{by, number} under par} other {{by, number} over par}}.",
  "moves-chart": "Wins by their moves",
  "moves-end": "{moves, plural, one {# move} other {# moves}}",
  "moves-start": "Par {par, number}",
  "moves-bar":
    "{span, select, single {{from, number} moves} open {{from, number} moves or more} other {{from, number} to {to, number} moves}}: {count, plural, one {# win} other {# wins}}",
  times: "Times",
  "times-note": "The quickest win took {best}, and the median {median}.",
  "times-chart": "Wins by their time",
  "times-bar":
    "{span, select, open {{from} or more} other {{from} to {to}}}: {count, plural, one {# win} other {# wins}}",
  "or-more": "{figure} or more",
  "own-bar": "{bar}, with yours",
  "own-note": "Your win is in the gold bars.",

  // The map.
  map: "The day’s routes",
  "map-about":
    "Where the players’ lines split and meet over the first {moves, number} moves. Choose a position to see it.",
  "map-whole":
    "From {games, plural, =1 {the one finished game} =2 {both finished games} other {all # finished games}}. Moves that were undone are left out.",
  "map-sampled":
    "From an even sample of {games, number} of the {finished, number} finished games. Moves that were undone are left out.",
  "key-own": "Your route",
  "key-par": "The par line",
  "key-players": "Players",
  "key-won": "Share who won",
  "key-meet": "Routes meet",
  you: "You",
  par: "Par",
  move: "Move",
  elsewhere: "Others",
  deal: "The deal",
  onto: "{onto, select, home {up} cell {to cell} column {to space} other {on {base}}}",
  few: "few",
  after: "{moves, plural, =0 {The deal} one {After # move} other {After # moves}}",
  "spot-name": "Move {depth, number}: {move}",
  fared:
    "{players, plural, =0 {Nobody came this way.} one {# player came this way.} other {# players came this way.}}",
  "fared-won":
    "{won, plural, =0 {Nobody won from here.} one {# won, in {moves, number} moves.} other {# won, in a median of {moves, number} moves.}}",
  "too-few": "Too few came this way to be counted.",
  "on-par": "It is on the par line.",
  "on-own": "It is on your route.",
  ways: "The ways here",
  way: "{origin, select, deal {{move}} shown {{move}, after {before}} other {{move}, from another position}}: {players, plural, =0 {nobody counted} one {# player} other {# players}}",
  "as-text": "The map as text",
  "players-elsewhere":
    "{players, plural, one {# player was in another position.} other {# players were in other positions.}}",
  "play-from-here": "Play from here",
});
