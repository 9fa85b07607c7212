import { catalogue } from "@/lib/messages/catalogue";

/** Cards, piles and deals by name, and why a move, a board or a log is refused. */
export const t = catalogue({
  rank: "{rank, select, 1 {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} 10 {ten} 11 {jack} 12 {queen} other {king}}",
  suit: "{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
  card: "{rank} of {suit}",
  pile: "{type, select, column {column} cell {cell} other {foundation}} {pile}",
  mode: "{mode, select, classic {Classic} other {Arcade}}",
  level:
    "{mode} · {cells, plural, one {# cell} other {# cells}} · {suits, plural, one {# suit} other {# suits}}",
  "numbered-deal": "Deal #{number}",
  "daily-deal": "Daily, {day}",
  "custom-deal": "Custom deal",

  // A move.
  "not-a-move": '"{text}" is not a move',
  "no-such-cell": "There is no cell {cell}",
  "no-card": "There is no card in {pile}",
  "already-there": "That card is already there",
  "stays-home": "In Classic, a card stays on its foundation",
  "not-a-run": "The last {count} cards of {pile} are not a run",
  "cell-taken": "Cell {cell} is taken",
  "cell-holds-one": "A free cell holds one card",
  "home-one-at-a-time": "Cards go up one at a time",
  "home-too-soon": "The {card} cannot go up before the {rank}",
  "does-not-build":
    "The {card} does not go on the {base}: {wanted, select, none {nothing} red {only the red {rank}} black {only the black {rank}} other {only the {rank}}} does",
  "run-too-long": "That run is {count} cards; there is room to move {room}",
  "nowhere-to-send": "The {card} cannot go up yet, and no cell is free",
  "line-move": "Move {number}: {cause}",
  "line-ends-early": "The line ends before the game is won",

  // An action.
  "game-over": "The game is already over",
  "game-paused": "The game is paused",
  "clock-backwards": "The clock runs backwards",
  "automatic-not-home": "An automatic move must go to a foundation",
  "no-restart": "In practice, a restart is a new game",
  "no-hints": "A race has no hints",
  "no-pause": "This game cannot be paused",
  "nothing-to-undo": "There is no move to undo",
  "nothing-to-redo": "There is no move to redo",
  "cannot-finish": "Some cards cannot go up yet",
  "log-full": "This game has reached its limit of {limit, number} actions; it can only be ended",

  // A log.
  "illegal-deal": "The deal is not valid. {cause}",
  "illegal-action": "Action {index} ({action}): {cause}",
});
