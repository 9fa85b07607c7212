import { closeDatabase, db } from "./db/client";
import { onShutdown } from "./shutdown";

export async function startServer(): Promise<void> {
  onShutdown("close", closeDatabase);
  await db();
}
