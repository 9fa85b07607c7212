import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";

const LOOPBACK_OF_WILDCARD: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where this machine reaches the server. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(LOOPBACK_OF_WILDCARD[address] ?? address, port);
}

/** Where other devices reach it, if it listens on every interface. */
export function networkUrls({ address, port }: AddressInfo): string[] {
  if (!(address in LOOPBACK_OF_WILDCARD)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((each) => urlOf(each.address, port));
}

const noteIn = (dataDir: string): string => join(dataDir, "server.json");

/** Tells the host's commands which server has this folder's database, until the process ends. */
export function announceServer(dataDir: string, url: string): void {
  writeFileSync(noteIn(dataDir), JSON.stringify({ url, pid: process.pid, dataDir }));
  process.once("exit", () => rmSync(noteIn(dataDir), { force: true }));
}

/** The note outlives a killed server, and is copied along with its folder: neither counts. */
export function announcedServer(dataDir: string): string | undefined {
  try {
    const text = readFileSync(noteIn(dataDir), "utf8");
    const note = JSON.parse(text) as { url: string; pid: number; dataDir: string };
    process.kill(note.pid, 0);
    return realpathSync(note.dataDir) === realpathSync(dataDir) ? note.url : undefined;
  } catch {
    return undefined;
  }
}
