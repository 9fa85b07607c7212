import type { Day } from "@/lib/api/daily";
import { serverNow } from "@/lib/client/network/serverClock";

const GRADE_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function gradeAndPar({ grade, par }: Day): string {
  return `${GRADE_NAMES[grade]} · par ${par}`;
}

/** "3 h 20 min". */
export function timeUntil(instant: string): string {
  const minutes = Math.max(1, Math.ceil((Date.parse(instant) - serverNow()) / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** "Sat 7:00 pm", in the player's own zone. */
export function localDeadline(instant: string): string {
  const parts = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  return new Date(instant).toLocaleString(undefined, parts);
}
