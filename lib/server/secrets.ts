import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "./env";

/** 256 random bits, in 43 characters that are safe in a URL or a cookie. */
export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/**
 * 100 random bits, for a link or a recovery code. Crockford's base 32 has one case and no
 * punctuation, so that chat apps leave it whole, and no i, l, o or u to misread.
 */
export function newCode(): string {
  return Array.from(randomBytes(20), (byte) => "0123456789abcdefghjkmnpqrstvwxyz"[byte % 32]).join(
    "",
  );
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** Guards the host's routes. Kept in a file, since the host's commands must read it too. */
export function adminToken(): string {
  const { adminToken, dataDir } = env();
  if (adminToken) return adminToken;
  const file = join(/* turbopackIgnore: true */ dataDir, "admin-token");
  const saved = existsSync(file) && readFileSync(file, "utf8").trim();
  if (saved) return saved;
  const token = newToken();
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(file, `${token}\n`, { mode: 0o600 });
  return token;
}
