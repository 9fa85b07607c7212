import { catalogue } from "@/lib/messages/catalogue";

/** What a hint's move is for. `moves` is the length of its plan. */
export const t = catalogue("coach", {
  safe: "Nothing needs the {card} any more",
  freed: "{moves, plural, =1 {Frees the {card}} other {Frees the {card}, # moves from here}}",
  follows:
    "{moves, plural, =1 {Lets the {card} go up} other {Lets the {card} go up, # moves from here}}",
  cell: "{moves, plural, =1 {Frees a cell} other {Frees the {card}’s cell, # moves from here}}",
  way: "{moves, plural, =1 {That made way for the {card}} other {Makes way for the {card}}}",
  column:
    "{moves, plural, =1 {Empties column {column}} other {Empties column {column}, # moves from here}}",
  digs: "Digs towards the {card}",
  won: "{moves, plural, =1 {Wins: every card can then go up} other {Wins in # moves}}",
  other: "Keeps the game winnable",
  "spoken-hint": "Hint: {move}. {reason}.{more, plural, =0 {} other { Then: {steps}.}}",
});
