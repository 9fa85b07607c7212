/** Spreads a small number over 32 bits, so that a sum of such numbers makes a good hash. */
export function scramble(value: number): number {
  const spread = Math.imul(value, 0x9e3779b1);
  return Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
}
