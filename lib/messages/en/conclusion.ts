import { catalogue } from "@/lib/messages/catalogue";

/** A game by name, and how it turned out: the same words on every screen. */
export const t = catalogue("conclusion", {
  game: "{kind, select, race {Race} other {{deal}}}",
  won: "Won",
  "gave-up": "Given up",
  "out-of-time": "Out of time",
  unfinished: "Unfinished",
});
