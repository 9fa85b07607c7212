import { processWide } from "./processWide";

const clock = processWide("clock", () => ({ read: (): number => Date.now() }));

/** The only clock that the server's rules read. */
export function now(): Date {
  return new Date(clock.read());
}

export function setClock(read: () => number): void {
  clock.read = read;
}
