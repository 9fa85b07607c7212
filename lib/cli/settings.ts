import { type Env, loadEnv } from "@/lib/server/env";
import { BadInput } from "./badInput";

/** Checks the environment, with `overrides` on top, and makes it the web app's settings too. */
export function loadSettings(overrides: Record<string, string | undefined> = {}): Env {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  try {
    return loadEnv({ ...process.env, ...Object.fromEntries(given) });
  } catch (error) {
    throw new BadInput((error as Error).message);
  }
}
