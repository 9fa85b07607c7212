import { catalogue } from "@/lib/messages/catalogue";

/** Racing a finished game. */
export const t = catalogue("ghost", {
  title: "Race a ghost",
  loading: "Fetching the ghost…",
  kept: "A game kept on this device",
  "deal-and-level": "{deal} · {level}",
  "cards-up": "Cards up",
  "to-beat": "The game to beat",
  about:
    "You play the same deal while this game runs beside yours, on your clock. You see how many cards it has up, and its moves once you have finished. It counts as practice.",
  start: "Start the race",
  "race-this": "Race this game",
  "race-best": "Race your best",
  "beat-mine": "Beat my game",
  challenge:
    "Can you beat my game of FreeCell? {deal}, won in {time} with {moves, plural, one {# move} other {# moves}}.",

  // Beside the table.
  ghost: "Ghost",
  waits: "Your move starts it",
  lead: "{side, select, level {Level} ahead {You lead by {cards, number}} other {Ghost leads by {cards, number}}}",

  // Afterwards.
  verdict:
    "{verdict, select, quicker {You beat the ghost by {gap}} slower {The ghost was quicker by {gap}} tie {A dead heat with the ghost} further {You got further than the ghost} behind {The ghost got further} other {Level with the ghost}}",
  seconds: "{seconds, number} s",
  "its-game":
    "{conclusion}: {time}, {moves, plural, one {# move} other {# moves}}. <link>Watch its game</link>",
});
