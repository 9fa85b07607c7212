import { catalogue } from "@/lib/messages/catalogue";

/** What the `faceup` commands report. Their help and complaints stand beside their flags. */
export const t = catalogue("commands", {
  winnable: "Winnable in {moves, plural, one {# counted move} other {# counted moves}}.",
  proven: "No win is shorter.",
  "lower-bound": "No win takes fewer than {lowerBound}.",
  unwinnable: "Unwinnable: a complete search found no win.",
  undecided:
    "Unknown: the search ran out of its budget or of memory; a larger --positions or --budget may decide it.",
  graded:
    "{deal, select, none {} other {#{deal} }}{grade, select, easy {Easy} medium {Medium} other {Hard}}: forgiveness {forgiveness}% (simulated)",

  daily: "Daily {daily}",
  unnamed: "The game",
  wins: "{game} wins in {moves, plural, one {# counted move} other {# counted moves}}",
  "wins-with-score":
    "{game} wins in {moves, plural, one {# counted move} other {# counted moves}}, score {score, number}",
  "does-not-win": "{game} does not win. {cause}",
  "given-up": "The game was given up",
  "out-of-time": "The game ran out of time",
  unfinished: "The game is not finished",

  "name-changed":
    '{hidden, select, true {Hid} other {Brought back}} the name "{name}" of {players, plural, one {# player} other {# players}} and {results, plural, one {# result} other {# results}}.',
  result: 'the {score, plural, one {# point} other {# points}} of "{name}" on {date}',
  restored: "Restored {rows, plural, one {# row} other {# rows}} from the backup of {createdAt}.",
});
