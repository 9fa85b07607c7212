import { catalogue } from "@/lib/messages/catalogue";

/** A game that was played on more than one device. */
export const t = catalogue("devices", {
  "moved-on":
    "{conclusion, select, unfinished {You played on elsewhere} won {You won this game elsewhere} other {You ended this game elsewhere}}",
  "moved-on-text":
    "{conclusion, select, unfinished {The table has caught up. The clock waits until you go on.} other {That result stands, on all your devices.}}",
  "go-on": "{conclusion, select, unfinished {Go on here} other {See the table}}",

  choose: "Which one goes on?",
  "choose-practice":
    "You played this game on more than one device. What you do not choose is kept: while the game lasts, you can choose again under Games.",
  "choose-daily":
    "You played this daily on more than one device. It is one attempt, so you choose the cards, and the moves, hints and time of every copy count.",
  here: "On this table",
  elsewhere: "From another device",
  "last-played": "Last played {time}",
  take: "Go on with this one",
  cost: "Goes on at {moves, plural, one {# move} other {# moves}} and {time}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}.",

  "cards-up": "Cards up",
  moves: "Moves",
  time: "Time",
  hints: "Hints",
});
