import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, rm, writeFile } from "node:fs/promises";
import { env } from "@/lib/server/env";

/**
 * Saves a stream to a file with no name, which is gone once it is closed or the process dies.
 * Going through a file keeps a slow caller from holding the database.
 */
export async function spool(bytes: AsyncIterable<Uint8Array>): Promise<FileHandle> {
  const { dataDir } = env();
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const path = `${dataDir}/spool-${randomUUID()}`;
  const file = await open(path, "wx+", 0o600);
  try {
    await rm(path);
    await writeFile(file, bytes);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}
