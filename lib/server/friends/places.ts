/** Lower is better, and earlier numbers decide first. */
export type Merit = readonly number[];

/** The place of each merit, from 1. Equal merits share one, and the next is skipped. */
export function placesOf(merits: readonly Merit[]): number[] {
  return merits.map((merit) => 1 + merits.filter((other) => beats(other, merit)).length);
}

function beats(a: Merit, b: Merit): boolean {
  const deciding = a.findIndex((number, index) => number !== b[index]);
  return deciding >= 0 && a[deciding]! < b[deciding]!;
}
