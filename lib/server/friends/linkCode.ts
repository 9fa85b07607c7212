import { randomInt } from "node:crypto";

/** One case and no punctuation, so that chat apps leave a link whole; no i, l, o or u to misread. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** The secret in a league's or a race's link: 100 random bits. */
export function newLinkCode(): string {
  return Array.from({ length: 20 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}
