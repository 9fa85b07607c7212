import { catalogue } from "@/lib/messages/catalogue";

/** The dialogs that any game can open. */
export const t = catalogue("dialogs", {
  redo: "Redo",
  pause: "Pause",
  "deal-by-number": "Deal by number",
  "end-game": "End game",
  "keep-playing": "Keep playing",
  "clock-runs": "The clock is running: a race cannot be paused.",

  "end-question": "End this game?",
  "end-warning":
    "{kind, select, daily {This becomes your result for the day, and cannot be played again for the board. To take a break, just leave: the game is kept.} race {You give up your place in this race.} other {It will count as a loss.}}",
  "restart-question": "Back to the deal?",
  "restart-warning": "The cards go back, but the clock, your move count and your hints run on.",

  lost: "This position cannot be won",
  "no-way-back": "The solver found no earlier one that can, either.",
  "way-back":
    "The game could still be won {undos, plural, one {# move} other {# moves}} ago. Going back there costs one hint.",
  retreat: "Undo {undos, plural, one {# move} other {# moves}}",
  undecided: "Not yet decided",
  "undecided-text": "The solver has found neither a win from here nor a proof that there is none.",
  "keep-searching": "Keep searching",
  "no-hint": "No hint just now",
  "try-again": "Try again",

  settings: "Settings",
  "settings-of": "{owner, select, device {This device} other {How you play}}",
  "settings-about":
    "{owner, select, device {These stay on this device.} other {With an account, these follow you to your other devices, as does your practice level.}}",
  sound: "Sound",
  vibration: "Vibration",
  "large-print": "Large print",
  "large-print-question": "Large print?",
  "large-print-text": "Big, plain cards on a black table. You can change back in Settings.",
  "use-large-print": "Use large print",
  "no-thanks": "No, thanks",
  "cells-below": "Cells below the columns",
  "four-colours": "Four-colour deck",
  "left-handed": "Left-handed layout",
  warnings: "In practice, warn of a losing move",
  warning: "{undos, plural, =1 {That move loses the game} other {The game was lost # moves ago}}",
  "warning-text": "It is proven that nothing wins from here. Going back counts as a hint.",
  "take-back": "{undos, plural, one {Take it back} other {Take them back}}",
  "hide-clock": "Hide the clock",
  theme: "Theme",
  animation: "Animation",
  "auto-play": "{mode}: auto-play",
  "auto-play-cost":
    "{mode, select, arcade {Safe moves are free. “Every card” also sends up cards that you may still need, and each of those counts as a move.} other {Sends up the cards that nothing can need any more. Those moves are free.}}",
  tap: "{mode}: a tap will",
  choice:
    "{value, select, system {System} light {Light} dark {Dark} slow {Slow} normal {Normal} fast {Fast} safe {Safe} every {Every card} select {Select} up {Send up} move {Move} other {Off}}",
});
