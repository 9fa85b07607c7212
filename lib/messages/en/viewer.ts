import { catalogue } from "@/lib/messages/catalogue";

/** Stepping through a game or a line, which the replay and solver pages share. */
export const t = catalogue("viewer", {
  stage: "Replay",
  moves: "Moves",
  time: "Time",
  hints: "Hints",
  score: "Score",
  "moves-of": "{moves} of {all}",
  "better-move": "Better: {move}",
  "next-move": "{did, select, redo {Next, a redo: {move}} other {Next: {move}}}",
  "next-command":
    "Next: {did, select, undo {Undo} hint {A hint} restart {Back to the deal} other {{conclusion}}}",
  "last-stop": "The game stops here",

  slider: "Place in the game",
  "slider-value": "Step {index} of {last}",
  "to-start": "To the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  "play-key": "Space",
  forward: "Step forward",
  "to-end": "To the end",
  speed: "Speed",
  times: "{speed}×",

  "play-on": "Play on from here",
  "copy-position": "Copy position",
  "copy-moves": "Copy moves",
  "copy-catalogue": "Copy in catalogue style",

  "bad-link-rules": "In a link, mode is classic or arcade, cells is 0 to 4, and suits is 4, 2 or 1",
  "daily-locked":
    "This is the daily of {day}, and its board is still open. Its solutions and other players’ games unlock when it closes, on {moment}. <link>Play the daily</link>",
});
