import { catalogue } from "@/lib/messages/catalogue";

/** A result as it is posted: its text, and its link's preview. */
export const t = catalogue("share", {
  ranked: "Faceup FreeCell · {deal}",
  unranked: "Faceup FreeCell · {deal} (practice)",
  level: "Faceup FreeCell · {deal} ({level})",
  won: "Won in {moves, plural, one {# move} other {# moves}}",
  "won-against-par":
    "Won in {moves, plural, one {# move} other {# moves}}, {side, select, over {{by} over par} under {{by} under par} other {level with par}}",
  perfect: "A perfect game: won in {moves, plural, one {# move} other {# moves}}",
  "not-won": "{conclusion} after {moves, plural, one {# move} other {# moves}}",
  figures:
    "{time} · {score, plural, one {# point} other {# points}} · {hints, plural, =0 {no hints} one {# hint} other {# hints}}",
  streak: "🔥 {days, number}-day streak",

  // The preview.
  preview: "{verdict}. Play the same deal, free and with no sign-in.",
  verified: "Replayed by the server",
  mood: "{mood, select, digging {Digging} up {Cards up} back {Undo} other {Hint}}",
});
