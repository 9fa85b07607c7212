import { catalogue } from "@/lib/messages/catalogue";

/** Why an exported history, or one game in it, cannot be read. */
export const t = catalogue("historyFile", {
  "file-empty": "That file is empty.",
  "file-damaged": "That file is damaged or cut short.",
  "file-foreign": "That file is not a Faceup export.",
  "file-newer": "That file was exported by a newer Faceup, and this one cannot read it.",
  "file-unversioned": "That file does not say which version it is.",
  "file-without-games": "That file has no list of games.",
  "game-unfinished": "It is not finished",
  "bad-par": "Its par must be a whole number of moves",
});
