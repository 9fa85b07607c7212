import { readLocal, writeLocal } from "@/lib/client/storage/localText";

/** A Date header counts whole seconds and takes time to arrive. */
const NOISE_MS = 5000;

let offsetMs: number | null = null;

/** The time by the server's clock as last heard, so that a wrong device clock opens no wrong day. */
export function serverNow(): number {
  offsetMs ??= Number(readLocal("clockOffset")) || 0;
  return Date.now() + offsetMs;
}

export function noteServerTime(headers: Headers): void {
  // A shared cache keeps the first Date, and says how long ago that was.
  const time = Date.parse(headers.get("Date") ?? "") + 1000 * (Number(headers.get("Age")) || 0);
  if (Number.isNaN(time) || Math.abs(time - serverNow()) < NOISE_MS) return;
  offsetMs = time - Date.now();
  writeLocal("clockOffset", String(offsetMs));
}
