import { catalogue } from "@/lib/messages/catalogue";

/** The table and its bars, and all that a screen reader says of them. */
export const t = catalogue("table", {
  table: "Table",
  status: "{free} free · move up to {room, plural, one {# card} other {# cards}}",
  thinking: "Looking for a win…",
  ended: "Game ended",
  "out-of-time": "Out of time",
  // A racer who gets every card home may still have come last.
  won: "{kind, select, race {You finished!} other {You won!}}",

  "card-in-pile": "{card}, {pile}",
  pile: "{pile}: {cards}",
  foundation: "{pile}, {suit}: {cards}",
  empty: "empty",
  run: "{card}{more, plural, =0 {} one { and # more card} other { and # more cards}}",
  "move-home": "{cards} from {from} to its foundation",
  move: "{cards} from {from} to {to}",
  "move-onto": "{cards} from {from} to {to}, on the {base}",
  "card-move":
    "{onto, select, home {{card} to its foundation} cell {{card} to a cell} column {{card} to an empty column} other {{card} on {base}}}",
  turn: "{move}.{count, plural, =0 {} other { Sent up: {cards}.}}",
  cards: "{count, number} cards",
  undone: "Undone: {moves}",
  restarted: "Back to the deal",
  retreated: "Back at the last winnable position",
  holding: "Holding {cards}",
  "put-back": "Put back",

  "type-a-move": "Type a move or a question",
  "typing-help":
    "Type a move such as 3a, 38 or 3h; a column’s number to hear it; cells, foundations or table; find and a card, such as find JD; or undo, redo, hint or finish.",

  back: "Back",
  games: "Games",
  "new-daily": "(new daily)",
  menu: "Menu",
  end: "End",
  hint: "Hint",
  undo: "Undo",
  finish: "Finish",
  restart: "Restart",
  "new-deal": "New deal",
  time: "Time",
  moves: "Moves",
  score: "Score",
  multiplier: "Multiplier",
  streak: "Streak",
  times: "×{factor, number}",
  paused: "Paused",
  "paused-text": "The clock has stopped, and your game is saved.",
  resume: "Resume",
  "no-moves": "No moves left",
  "no-useful-moves": "No useful moves left",
  "pull-back": "You can still pull a card back.",
  unreachable: "This needs a connection",
  "unreachable-text":
    "This part of Faceup is not on the device yet. Your game is saved: reload when you are back online.",
});
