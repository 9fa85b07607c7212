import { db } from "./db/client";
import { env } from "./env";
import { newToken } from "./secrets";

const key = "authSecret";

/** Signs sessions. Kept in the database, so that all instances agree. */
export async function authSecret(): Promise<string> {
  const given = env().authSecret;
  if (given) return given;
  const { setting } = await db();
  const saved = await setting.findUnique({ where: { key } });
  if (saved) return saved.value;
  await setting.createMany({ data: { key, value: newToken() }, skipDuplicates: true });
  return authSecret();
}
