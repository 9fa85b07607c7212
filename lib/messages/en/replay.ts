import { catalogue } from "@/lib/messages/catalogue";

/** The replay page and its review. */
export const t = catalogue("replay", {
  title: "Replay",
  loading: "Setting out the cards…",
  summary:
    "{credit} · {conclusion}: {score, plural, one {# point} other {# points}}, {moves, plural, one {# move} other {# moves}}, {time} · {level}",
  "watch-par": "{par, plural, =0 {Watch the par line} other {Watch the par line (par #)}}",
  "shared-game": "A shared game",
  "own-game": "Your game",
  "player-game": "{name}",
  "ranked-game": "{name}, rank {rank}",
  "par-line": "The par line. It is the best known; a shorter one may exist.",
  "proven-line": "The par line. It is proven that no win is shorter.",
  "found-line":
    "The shortest line that this device found. It is the best known; a shorter one may exist.",
  "win-in": "A win in {moves, plural, one {# move} other {# moves}}",
  "win-from-there": "A win from there in {moves, plural, one {# move} other {# moves}}",
  "back-to-game": "Back to the game",
  "play-again": "Play this deal again",
  "try-from-here": "Try again from here",
  share: "Share",
  "share-replay": "Share replay",
  "share-locked":
    "This daily’s board is still open, so the replay is locked for your friends until {moment}. The same link works then.",
  "open-in-solver": "Open this position in the solver",
  "past-games": "Your past games",
  solver: "Solver",

  // Why there is nothing to show.
  "no-game-named": "This address names no game",
  "game-out-of-reach": "This game is not on this device. {cause}",
  "game-not-public":
    "This game is not on this device, and is not public. A daily's replays open when its board closes; a practice game travels by its share link",
  "game-illegal": "This game breaks the rules. {cause}",
  "daily-out-of-reach": "That day's deal is not on this device, and the server cannot be reached",
  "no-daily": "That day has no daily",
  "par-unwinnable": "This deal cannot be won with these cells and suits, so it has no par line",
  "par-unknown": "A brief search found no win. The Solver page can search for longer",
  "link-damaged": "This link is damaged or cut short. Ask for it again, and copy all of it",
  "link-too-large": "This link holds more than a game can: the limit is 1 MB",
  "link-too-new": "This link needs a newer Faceup",
  "not-opened": "This replay could not be opened. Reload the page to try again",

  // The review.
  review: "Review",
  "review-button":
    "{status, select, idle {Review this game} running {Cancel} done {Search deeper} cancelled {Resume} other {Try again}}",
  "review-status":
    "{status, select, idle {See where the game could still be won, which move lost it, and which moves wasted most.} running {Searching every position…} cancelled {Cancelled. This is what was found so far.} other {}}",
  "cut-short": "A review covers a game’s first {limit, number} positions.",
  "better-later":
    "While this daily’s board is open, the review only judges your moves. Better moves and the par line open on {moment}.",
  "show-better": "Show better moves",
  chart:
    "Chart of the moves left and of each position's verdict. The review lists its key moments.",
  verdict: "{verdict, select, winnable {Winnable} unwinnable {Proven lost} other {Undecided}}",
  curve: "The curve is the moves left, dashed where it is an estimate.",

  "key-moments": "Key moments",
  "losing-move": "Move {number} lost the game",
  "losing-move-undone": "Move {number} was a losing move, taken back",
  "lost-by": "Lost by move {number}",
  "lost-by-undone": "Lost by move {number}, then taken back",
  "lost-by-detail": "Proven lost from there on. The positions just before it are undecided",
  detour: "Move {number} cost {wasted, plural, one {# move} other {# moves}}",
  "detour-estimate":
    "Move {number} cost about {wasted, plural, one {# move} other {# moves}} (an estimate)",

  "lost-from-start": "This deal is proven lost from the start: no move was to blame.",
  won: "Won in {moves, plural, one {# move} other {# moves}}.",
  "won-longer":
    "Won in {moves, plural, one {# move} other {# moves}}. {proven, select, true {The shortest win takes {best}.} other {The review found a win in {best}.}}",
  "won-shortest":
    "Won in {moves, plural, one {# move} other {# moves}}. {proven, select, true {No win is shorter.} other {The review found no shorter win.}}",
  "late-finish":
    "Every card went up, in {moves, plural, one {# move} other {# moves}}, but too late.",
  "still-winnable":
    "The game could still be won at the end, in {moves, plural, one {# more move} other {# more moves}}.",
  "end-undecided": "Whether the last position could be won is undecided.",
  "lost-at": "The game was winnable until move {number}, and is proven lost after it.",
  "lost-from": "The game is proven lost from move {number} on; it may have been lost earlier.",

  "this-position": "This position",
  "best-line": "Best line",
  "here-lost": "Proven lost: nothing wins from here.",
  "here-undecided": "Undecided: no win and no proof so far.",
  "here-won": "Every card is home.",
  "here-exact":
    "{moves, plural, =0 {All that is left is to send the cards up.} =1 {Winnable here in # move.} other {Winnable here in # moves, and no fewer.}}",
  "here-winnable":
    "{moves, plural, =0 {All that is left is to send the cards up.} =1 {Winnable here in # move.} other {Winnable here in # moves, perhaps fewer.}}",
});
