import type { Leagues } from "@/lib/api/league";
import type { Race, Racer } from "@/lib/api/race";
import { counted, formatClock } from "@/lib/game/wording";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

/** "2nd of 3 so far · 5 members". */
export function standingText({ place, winners, size }: Leagues["leagues"][number]): string {
  const members = counted(size, "member");
  if (place === null) return `${winners} of ${members} ranked`;
  const standing = `${ordinal(place)} of ${winners}`;
  return winners === size ? standing : `${standing} so far · ${members}`;
}

export function rulesText({ rules }: Pick<Race, "rules">): string {
  return `${counted(rules.cells, "cell")} · ${counted(rules.suits, "suit")}`;
}

/** To a tenth of a second, since races are close. */
export function raceTime(ms: number): string {
  return `${formatClock(ms)}.${Math.floor(ms / 100) % 10}`;
}

export function progressText({ status, home, moves, timeMs }: Racer): string {
  const count = counted(moves, "move");
  if (timeMs !== null) return `Finished in ${raceTime(timeMs)} · ${count}`;
  const figures = `${home} up · ${count}`;
  if (status === "gave-up") return `Gave up · ${figures}`;
  return status === "out-of-time" ? `Out of time · ${figures}` : figures;
}
