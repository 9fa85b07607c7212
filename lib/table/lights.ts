import { cardsIn, pilesOf, type Position } from "@/lib/engine/position";
import { type Held, isNeededNext } from "./intent";

export type Light = "held" | "hint" | "needed";

/** By card id. */
export type Lights = ReadonlyMap<number, Light>;

interface Attention {
  readonly held: Held | null;
  readonly hinted: Held | null;
  /** Whether the player is asking which cards the foundations take next. */
  readonly peeking: boolean;
}

/** The cards that are lit. A held card shows as held, whatever else it is. */
export function lightsOn(position: Position, { held, hinted, peeking }: Attention): Lights {
  const lights = new Map<number, Light>();
  const lightRun = (run: Held | null, light: Light): void => {
    if (!run) return;
    for (const { id } of cardsIn(position, run.from).slice(-run.count)) lights.set(id, light);
  };
  if (peeking) {
    for (const card of pilesOf(position).flatMap((pile) => cardsIn(position, pile))) {
      if (isNeededNext(position, card)) lights.set(card.id, "needed");
    }
  }
  lightRun(hinted, "hint");
  lightRun(held, "held");
  return lights;
}
