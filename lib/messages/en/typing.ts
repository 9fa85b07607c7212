import { catalogue } from "@/lib/messages/catalogue";

/** The move box: the words that it understands besides English ones, and its answers. */
export const t = catalogue("typing", {
  word: "{word, select, undo {undo} redo {redo} hint {hint} finish {finish} cells {cells} foundations {foundations} table {table} status {status} other {find}}",
  "in-column": "{pile}, {above, plural, =0 {uncovered} one {under # card} other {under # cards}}",
  found: "{card}: {places}",
  "not-found": "{card}: not in this deck",
});
