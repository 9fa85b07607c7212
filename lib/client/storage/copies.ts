import type * as z from "zod/mini";
import { transact } from "./database";

/** A copy of a public answer, kept for when the server is out of reach. */
export async function readCopy<T>(key: string, schema: z.ZodMiniType<T>): Promise<T | null> {
  const copy = await transact((transaction) => transaction.get("notes", key));
  return schema.safeParse(copy).data ?? null;
}

export function keepCopy(key: string, value: unknown): Promise<void> {
  return transact((transaction) => transaction.put("notes", key, value));
}
