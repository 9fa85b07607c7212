import { catalogue } from "@/lib/messages/catalogue";

/** The solver page. */
export const t = catalogue("solver", {
  title: "Solver",
  lead: "Paste or drop a position from any program, or give a deal number, to see whether it can be won, and how.",
  "text-box": "Deal number, position or solution",
  example: "617\n\nor one line for each column:\n7D 10D 10H KD 4C 4S JD\nAD 7S QC 5H QS 10S KS\n…",
  cells: "Free cells",
  suits: "Suits",
  mode: "Mode",
  "open-file": "Open a file",
  solve: "Solve",
  "paste-too-long": "This page takes up to 500 kB of text",
  "file-unreadable": "{name} cannot be read",
  "moves-do-not-win": "The pasted moves do not win. {cause}",
  solutions: "{count, plural, one {# solution} other {# solutions}}",
  "nth-position": "Position {number}",
  "deal-and-level": "{deal} · {level}",

  "which-layout": "Which layout is yours?",
  "which-layout-detail":
    "These cards can be read in two ways. Choose the one that matches your table.",
  layout:
    "{order, select, rows {Row after row} columns {Column after column} other {Exposed cards first}}",
  "first-column": "Column 1 holds {cards}.",
  choose: "Choose",
  "layout-chosen":
    "The cards were read {order, select, rows {row after row} columns {column after column} other {with exposed cards first}}.",
  "change-layout": "Change",

  "moves-win": "These moves win, in {moves, plural, one {# move} other {# moves}}",
  "moves-win-detail": "Cards that go up safely are not counted.",
  searching: "Searching…",
  "searching-detail": "The search runs on this device.",
  progress: "Searching",
  winnable: "Winnable in {moves, plural, one {# move} other {# moves}}",
  "winnable-detail":
    "The best line known. A shorter one may exist, but none under {least}. Cards that go up safely are not counted.",
  "proven-detail": "Proven: no win is shorter. Cards that go up safely are not counted.",
  unwinnable: "Cannot be won",
  "unwinnable-detail": "Proven: a complete search found no win.",
  undecided: "Not yet decided",
  "ran-out": "The search reached its limit of positions or memory.",
  cancelled: "The search was cancelled.",
  cancel: "Cancel",
  shorter: "Look for a shorter line",
  "keep-searching": "Keep searching",
});
