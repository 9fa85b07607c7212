import { catalogue } from "@/lib/messages/catalogue";

/** Why a pasted position or solution cannot be read, or does not win. */
export const t = catalogue({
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
  "no-reading-wins": "No reading wins",
  "too-many-readings":
    "{cause}. Other lengths for the runs into empty columns were too many to try; write them out, as in 27v3",
});
