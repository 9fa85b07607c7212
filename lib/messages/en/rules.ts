import { catalogue } from "@/lib/messages/catalogue";

/** Cards, piles and deals by name, and why a move, a board or a log is refused. */
export const t = catalogue("rules", {
  // A translation may give these four more forms, for articles and cases: see docs/languages.md.
  rank: "{rank, select, 1 {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} 10 {ten} 11 {jack} 12 {queen} other {king}}",
  suit: "{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
  card: "{rank} of {suit}",
  "card-sign": "{sign}",
  pile: "{type, select, column {column} cell {cell} other {foundation}} {pile}",
  mode: "{mode, select, classic {Classic} other {Arcade}}",
  level:
    "{mode} · {cells, plural, one {# cell} other {# cells}} · {suits, plural, one {# suit} other {# suits}}",
  "numbered-deal": "Deal #{number}",
  "daily-deal": "Daily, {day}",
  "custom-deal": "Custom deal",
  group: "{group, select, daily {Daily} race {Races} custom {Custom deals} other {{group}}}",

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

  // A board or a deal number.
  "at-line": "Line {line}: {cause}",
  "two-faults": "{first}. {second}",
  "not-a-card": '"{text}" is not a card',
  "column-count": "A position has 8 columns; this one has {count}",
  "cells-overfull": "{count} cards do not fit in {cells} cells",
  "foundation-twice": "there is one {suit} foundation too many",
  "card-twice": "the {card} is already on line {earlier}",
  "cards-missing":
    "{count, plural, =1 {The {a} is missing} =2 {The {a}, the {b} are missing} =3 {The {a}, the {b}, the {c} are missing} =4 {The {a}, the {b}, the {c}, the {d} are missing} other {The {a}, the {b}, the {c}, the {d} and {more} more are missing}}",
  "bad-deal-number": "A deal number is a whole number from 1 to {last, number}",

  // A log.
  "unknown-version": "The log's version {rule}",
  "unknown-kind": "The log's kind {rule}",
  "bad-log-field": "The log's {field} {rule}",
  "bad-log": "The log {rule}",
  "must-be":
    "must be {what, select, object {an object} list {a list} text {text} boolean {true or false} version {1; a higher one needs a newer Faceup} id {a UUID} time {an ISO 8601 time} date {a date such as 2026-12-25} board {board text} action {a move or a command} clock {whole milliseconds from 0 to {limit}} number {from 1 to {limit}} short {at most {limit} long} other {{limit}}}",
  "illegal-deal": "The deal is not valid. {cause}",
  "illegal-action": "Action {index} ({action}): {cause}",
});
