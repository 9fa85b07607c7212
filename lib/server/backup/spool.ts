import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, rm, writeFile } from "node:fs/promises";
import { env } from "@/lib/server/env";
import { Refusal } from "@/lib/server/refusal";

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EACCES: "permission is denied",
  EROFS: "it is read-only",
  ENOTDIR: "it is not a folder",
  EEXIST: "it is not a folder",
};

/**
 * Saves a stream to a file with no name, which is gone once it is closed or the process dies.
 * Going through a file keeps a slow caller from holding the database.
 */
export async function spool(bytes: AsyncIterable<Uint8Array>): Promise<FileHandle> {
  const { dataDir } = env();
  const path = `${dataDir}/spool-${randomUUID()}`;
  let file: FileHandle | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    file = await open(path, "wx+", 0o600);
    await rm(path);
    await writeFile(file, bytes);
    return file;
  } catch (error) {
    await file?.close();
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!DISK_FAULTS[code]) throw error;
    throw new Refusal(
      507,
      "no-room",
      `Cannot keep the backup in ${dataDir}: ${DISK_FAULTS[code]}.`,
    );
  }
}
