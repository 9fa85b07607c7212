import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { digest } from "@/lib/server/secrets";

export const FOLDER_IN_USE = "FOLDER_IN_USE";

type Unlock = () => Promise<void>;

const ATTEMPTS = 4;
/** A socket's whole path must fit in about 100 bytes. */
const MAX_FOLDER_BYTES = 70;

/**
 * Keeps other processes out of a folder. The lock is a listening socket, so the system frees it
 * the moment its process dies, and it holds between containers that share a volume.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const tryLock = process.platform === "win32" ? tryPipe : trySocket;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = await tryLock(await realpath(folder));
    if (unlock) return unlock;
    // Two that start together both step back; chance then lets one in.
    await sleep(randomInt(100));
  }
  const message = `Another Faceup is using ${folder}. Stop it, or set DATA_DIR to another folder.`;
  throw Object.assign(new Error(message), { code: FOLDER_IN_USE });
}

/** Listens first and looks for rivals second, so that of any two at least one sees the other. */
function trySocket(folder: string): Promise<Unlock | null> {
  return withShortPath(folder, async (path) => {
    const own = `lock-${randomBytes(6).toString("hex")}.sock`;
    const server = await listen(`${path}/${own}`);
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(`${folder}/${own}`, { force: true });
    };
    for (const name of await readdir(folder)) {
      if (name === own || !/^lock-\w+\.sock$/.test(name)) continue;
      if (await isHeld(`${path}/${name}`)) return unlock().then(() => null);
      await rm(`${folder}/${name}`, { force: true });
    }
    return unlock;
  });
}

async function tryPipe(folder: string): Promise<Unlock | null> {
  const server = await listen(`\\\\.\\pipe\\faceup-${digest(folder)}`).catch(() => null);
  return server && (async () => void (await once(server.close(), "close")));
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, "listening");
  return server.unref();
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

async function withShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES) return work(folder);
  const scratch = await mkdtemp(`${tmpdir()}/faceup-`);
  try {
    await symlink(folder, `${scratch}/d`);
    return await work(`${scratch}/d`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
