import { randomInt } from "node:crypto";
import { digest } from "@/lib/server/secrets";

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** 100 random bits, in five groups of four: too many to guess, so a fast hash will do. */
export function newRecoveryCode(): string {
  const character = (): string => ALPHABET[randomInt(ALPHABET.length)]!;
  const group = (): string => Array.from({ length: 4 }, character).join("");
  return Array.from({ length: 5 }, group).join("-");
}

/** The same however the code was copied from paper. */
export function hashRecoveryCode(code: string): string {
  const letters = code.normalize("NFKC").toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
  return digest(letters.replace(/[^0-9A-Z]/g, ""));
}
