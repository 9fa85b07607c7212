import type { Level } from "@/lib/engine/rules";
import { type Grade, GRADES } from "@/lib/game/grade";

/** By suits and cells, the grades that would take the server many seconds of shuffling to find. */
const RARE: Partial<Record<`${Level["suits"]} ${Level["cells"]}`, readonly Grade[]>> = {
  "4 1": ["easy", "medium"],
  "2 1": ["easy"],
  "1 4": ["medium", "hard"],
  "1 3": ["medium", "hard"],
  "1 2": ["hard"],
};

/** The grades that a host can ask for. */
export function gradesAt({ cells, suits }: Pick<Level, "cells" | "suits">): Grade[] {
  return GRADES.filter((grade) => !RARE[`${suits} ${cells}`]?.includes(grade));
}
