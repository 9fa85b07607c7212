import { catalogue } from "@/lib/messages/catalogue";

/** Why a pasted position or solution cannot be read, or does not win, and what was assumed. */
export const t = catalogue("readers", {
  "text-too-long": "The text is over the limit of {megabytes} MB",
  "not-plain-text": "This is not plain text; save it as UTF-8",

  // A position.
  "position-too-long": "The text is over the limit of {limit, number} characters for a position",
  "nothing-to-read": "There is nothing to read: give a position or a deal number",
  "no-cards": "No cards were found. A card is its rank and its suit, such as AS, 10h or Q♦",
  "numbered-rank":
    '"{text}" gives its rank as a number, which programs count from 0 or from 1. Write ranks as A, 2 to 10, J, Q and K',
  "neither-rows-nor-columns":
    'The cards are on {count} lines, from line {from}, which are neither 8 columns nor rows that line up. Write one line for each column, starting with ":", also for an empty one',
  "rows-or-columns":
    'The 8 lines from line {from} could be columns or rows. Write one line for each column, starting with ":"',
  "line-left-out": "Line {line} was left out, since it holds more than cards",
  "line-short": "Line {line} has {count} cards, where a deal has {dealt}",
  "mark-remarks": 'Put " # " before a remark, or give it a column of its own',
  "text-on-line": '"{text}" on line {line}',
  "two-places": "{first}, {second}",
  "cards-unknown":
    "{count, plural, =1 {The unknown card, {places}, cannot be filled in} other {# cards are unknown, and only one can be filled in: {places}}}",
  "suits-lost":
    'Every suit has become a question mark, as in "{text}" on line {line}. Save the text as UTF-8, or write suits as C, D, H and S',

  // A solution.
  "line-too-long": "Line {line} is over the limit of {limit, number} characters",
  "board-too-long": "this board is too long to read",
  "no-solution":
    'No solution was found. One is a line such as "#617", then moves such as "8a 83 7h"',
  "moves-without-deal":
    'these moves have no deal. Put its number, such as "#617", or its board above them',
  "no-moves": "There are no moves",
  "written-move": "Move {number} ({text}) on line {line}: {cause}",
  "moves-end-early": "The moves end with {count} cards still to go up",
  "move-as-date":
    "a spreadsheet has turned this move into a date. Format the cells as text, or write moves without a dash",
  "no-reading-wins": "No reading wins",
  "too-many-readings":
    "{cause}. Other lengths for the runs into empty columns were too many to try; write them out, as in 27v3",

  // What was filled in, left out or assumed.
  "card-filled-in": "The {place} was filled in as the {card}, the only card missing.",
  "column-left-out": "A column of remarks or numbers was left out, starting with {place}.",
  "number-alone-read":
    "Only the number of deal #{number} was read. The text around it was left out.",
  "prose-left-out":
    "Line {line} was left out, since it holds more than moves. Put remarks in round brackets.",
  "moves-restored":
    'A spreadsheet has reformatted some moves: "{text}" was read as {move}, and the others likewise.',
  "order-recognised":
    "The cards were read {order, select, rows {in dealing order} columns {column after column} other {column after column, exposed card first}}, since that makes deal #{number}.",
  "order-won":
    "The cards were read {order, select, rows {row after row} columns {column after column} other {column after column, exposed card first}}, since the moves win that way.",
  "dealing-order-assumed":
    'The cards were read in dealing order, row after row. If they go column after column, put each column on its own line, or "|" between columns.',
  "columns-assumed":
    'The 8 lines were read as columns, but could be rows. Start each with "Row:" if they are rows, or with ":" if they are columns.',
  "other-order-numbered":
    "The cards were read as they stand. Taken {order, select, rows {in dealing order} columns {column after column} other {with the exposed card of each column first}}, they are deal #{number}: give that number if you meant it.",
});
