import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runProgram } from "./command";
import { ROOT } from "./folders";
import { HttpPlayer, solveDaily } from "./httpPlayer";
import { startServer } from "./server";

async function npm(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = await runProgram("npm", args, { cwd });
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Packs this checkout as it is built. */
export async function pack(folder: string) {
  const report = await npm(
    ROOT,
    "pack",
    "--json",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  );
  const [{ filename, files }] = JSON.parse(report) as [
    { filename: string; files: { path: string }[] },
  ];
  return { tarball: join(folder, filename), paths: files.map(({ path }) => path) };
}

/** Installs into a new folder inside `parent`, and gives the path of the `faceup` command. */
export async function install(source: string, where: "locally" | "globally", parent: string) {
  const folder = join(parent, crypto.randomUUID());
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  const scope = where === "globally" ? ["--global", "--prefix", folder] : [];
  await npm(folder, "install", "--no-audit", ...scope, source);
  return join(folder, where === "globally" ? "bin/faceup" : "node_modules/.bin/faceup");
}

/** From an empty data folder, as on a host's first start. */
export async function expectToServe(program: string, parent: string) {
  const server = await startServer({ program, dataDir: join(parent, crypto.randomUUID()) });
  try {
    const page = await (await fetch(`${server.url}/leaderboard`)).text();
    const script = /\/_next\/static\/[^"]+\.js/.exec(page)![0];
    expect((await fetch(server.url + script)).status).toBe(200);
    const today = await solveDaily(server.url);
    const answer = await (await HttpPlayer.join(server.url)).submit(server.url, today);
    expect(answer).toMatchObject({ status: 201, body: { won: true, rank: 1 } });
    const board = await runProgram(program, ["board"], { env: server.env, cwd: parent });
    expect(board.stdout).toContain(answer.body.name);
  } finally {
    await server.stop();
  }
}
