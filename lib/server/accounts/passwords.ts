import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/api/account";
import type { Fault } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/accountProblems";
import { processWide } from "@/lib/server/processWide";
import { Refusal } from "@/lib/server/refusal";
import { digest, newCode } from "@/lib/server/secrets";

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** 32 MiB, three times over. Each hash carries its own cost, so this one can rise. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const FIRST_GUESSES =
  /^(?:(.)\1+|0?12345678?9?0?|9?876543210?|(?:password|freecell|solitaire|faceup|iloveyou|qwerty(?:ui(?:op)?)?|abcd(?:efgh)?)\d{0,4}!?)$/iu;

/** Hashing takes at most two of Node's four pool threads, so that files are still served. */
const lanes = processWide<Promise<unknown>[]>("passwordLanes", () => [
  Promise.resolve(),
  Promise.resolve(),
]);

export function requireGoodPassword(password: string, name: string): void {
  const text = tidy(password);
  const length = [...text].length;
  const refusal = (fault: Fault): Refusal => new Refusal(422, "bad-password", fault);
  if (length < MIN_PASSWORD_LENGTH) {
    throw refusal(t.phrase("password-too-short", { limit: MIN_PASSWORD_LENGTH }));
  }
  if (length > MAX_PASSWORD_LENGTH) {
    throw refusal(t.phrase("password-too-long", { limit: MAX_PASSWORD_LENGTH }));
  }
  if (FIRST_GUESSES.test(text) || text.toLowerCase() === tidy(name).toLowerCase()) {
    throw refusal(t.phrase("password-too-easy"));
  }
}

export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it takes as long to say no, so that timing does not tell why. */
export async function isPassword(password: string, hash: string | null): Promise<boolean> {
  if (hash === null) return hashPassword(password).then(() => false);
  const [, N, r, p, salt, key] = hash.split("$");
  const derived = await derive(password, salt!, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key!, "base64url"));
}

/** Keyboards differ in how they compose an accent, and pasting brings stray spaces. */
function tidy(password: string): string {
  return password.normalize("NFKC").trim();
}

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  const work = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      scrypt(tidy(password), salt, KEY_BYTES, options, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  const turn = lanes.shift()!.then(work, work);
  lanes.push(turn);
  return turn;
}

/** In five groups of four. There are too many to guess, so a fast hash will do. */
export function newRecoveryCode(): string {
  return newCode().toUpperCase().match(/.{4}/g)!.join("-");
}

/** The same however the code was copied from paper. */
export function hashRecoveryCode(code: string): string {
  const letters = code.normalize("NFKC").toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
  return digest(letters.replace(/[^0-9A-Z]/g, ""));
}
