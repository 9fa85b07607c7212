import { cardCode, newDeck } from "@/lib/engine/card";

export function boardLink(board: string, query = "") {
  return `/deal?board=${encodeURIComponent(board)}${query}`;
}

/** Six cards under a whole run from king to ace: as long as a column can get. */
export const LONGEST_COLUMN_BOARD = (() => {
  const long = "TD KH 9C JD QD TC KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS".split(" ");
  const rest = newDeck(4)
    .map(cardCode)
    .filter((code) => !long.includes(code))
    .reverse();
  const others = [0, 1, 2, 3, 4, 5, 6].map((column) => rest.filter((_, n) => n % 7 === column));
  return others
    .toSpliced(3, 0, long)
    .map((cards) => cards.join(" "))
    .join("\n");
})();
