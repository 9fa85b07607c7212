import fs from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { CHANNEL, type Driver, type OnNotification } from "./driver";
import { lockFolder } from "./folderLock";
import { migrate } from "./migrate";

/** PGlite's defaults turn fsync off (-F), and its fdatasync does nothing. */
const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** PostgreSQL inside this process, with its files in `dataDir`. */
export async function openEmbedded(dataDir: string, notify: OnNotification): Promise<Driver> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  let pglite: PGlite | undefined;
  const close = (): Promise<void> => Promise.resolve(pglite?.close()).finally(unlock);
  try {
    const folder = `${dataDir}/database`;
    if (!fs.existsSync(folder)) await createCluster(folder);
    const opened = (pglite = await PGlite.create(folder, { startParams: DURABLE_START }));
    passFsyncToDisk(opened);
    await migrate(opened);
    await opened.listen(CHANNEL, notify);
    return {
      adapter: new PrismaPGlite(opened),
      isReachable: () => Promise.resolve(true),
      maintain: () => maintain(opened),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Built aside and moved into place, so that an interrupted first start leaves no half of one. */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of await readdir(draft, { recursive: true })) {
    if (!fs.statSync(`${draft}/${entry}`).isFile()) continue;
    const file = await open(`${draft}/${entry}`, "r+");
    await file.sync().finally(() => file.close());
  }
  await rename(draft, folder);
}

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** Emscripten calls a stream's `fsync` if it has one, and its Node file system has none. */
function passFsyncToDisk(pglite: PGlite): void {
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFileSystem };
  const IO_ERROR = 29;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    try {
      if (nfd !== undefined) fs.fsyncSync(nfd);
      return 0;
    } catch (error) {
      // Windows cannot sync a folder.
      return (error as NodeJS.ErrnoException).code === "EPERM" ? 0 : IO_ERROR;
    }
  };
}

/** With no background processes, dead rows and the write-ahead log would grow for ever. */
async function maintain(pglite: PGlite): Promise<void> {
  await pglite.exec("SET default_statistics_target = 10");
  await pglite.exec("VACUUM ANALYZE");
  await pglite.exec("CHECKPOINT");
}
