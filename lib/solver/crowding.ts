import type { Board } from "./board";
import { scramble } from "./scramble";
import { FIRST_CELL } from "./step";

const REGION_BITS = 16;
/** Times the fourth root of the visits. */
const COST = 140;

/**
 * Counts a search's visits to each region: the positions that are dug equally deep into every
 * column, and differ only in how the loose cards are arranged. Charging for a crowded region sends
 * the search elsewhere, long before it has tried a million such arrangements.
 */
export class Crowding {
  private readonly visits = new Int32Array(2 ** REGION_BITS);

  constructor(private readonly board: Board) {}

  clear(): void {
    this.visits.fill(0);
  }

  /** Notes a visit to the board's position, and gives what to add to its steps' scores. */
  visit(): number {
    const { piles, columns } = this.board;
    let region = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const undug = columns.lift(piles[pile]!, columns.runLength[piles[pile]!]!);
      region = (region + scramble(undug)) | 0;
    }
    const earlier = this.visits[region >>> (32 - REGION_BITS)]!++;
    return (COST * Math.sqrt(Math.sqrt(earlier))) | 0;
  }
}
