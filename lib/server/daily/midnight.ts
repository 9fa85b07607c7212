const MINUTE_MS = 60_000;
/** Further than any zone is from UTC. */
const REACH_MINUTES = 16 * 60;

/** The date on the wall in this zone, such as "2026-12-25". */
export function dateIn(timeZone: string, moment: Date | number): string {
  const parts = new Intl.DateTimeFormat("en-US", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  }).formatToParts(moment);
  const part = (type: string): string => parts.find((each) => each.type === type)!.value;
  return `${part("year")}-${part("month")}-${part("day")}`;
}

/** A date's first moment. It is searched for, since daylight saving can skip or repeat 00:00. */
export function startOfDay(timeZone: string, date: string): Date {
  const at = (minutes: number): number => Date.parse(date) + minutes * MINUTE_MS;
  let [before, within] = [-REACH_MINUTES, REACH_MINUTES];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateIn(timeZone, at(middle)) < date) before = middle;
    else within = middle;
  }
  return new Date(at(within));
}
