import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { faceup, oneLineFailure } from "@/tests/support/command";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { HttpPlayer, namesOnBoard, solveDaily, type SolvedDaily } from "@/tests/support/httpPlayer";
import { startServer, type TestServer } from "@/tests/support/server";
import { fullTest } from "@/tests/support/fullTest";

const cwd = temporaryFolder();
let server: TestServer;
let today: SolvedDaily;

const host = (...args: string[]) => faceup(args, { cwd, env: { DATA_DIR: server.dataDir } });
const board = () => namesOnBoard(server.url, today);
const win = async (name: string) =>
  (await HttpPlayer.join(server.url, name)).submit(server.url, today);

beforeAll(async () => {
  server = await startServer();
  today = await solveDaily(server.url);
  await win("Zoë Two");
  await win("李明");
});

afterAll(async () => {
  await server.stop();
  removeFolder(cwd);
});

test("`board` finds a name however it is typed", async () => {
  expect((await host("board")).stdout).toMatch(/Rank.*\n +1 .* Zoë Two\n +2 .* 李明\n$/);
  const found = await host("board", "--find", "ZOE", "--json");
  expect(JSON.parse(found.stdout)).toMatchObject({ rank: 1, name: "Zoë Two" });
});

test("a name is hidden and brought back while the server runs", async () => {
  expect((await host("hide", "name", "Zoë", "Two")).stdout).toContain("1 player and 1 result");
  expect(await board()).toEqual(["Hidden name", "李明"]);
  expect((await host("hidden")).stdout).toBe("name    Zoë Two\n");
  await host("unhide", "name", "Zoë Two");
  expect(await board()).toEqual(["Zoë Two", "李明"]);
  expect(await host("hide", "name", "Nobody")).toMatchObject(oneLineFailure(2, "Nobody is called"));
});

test("a result is hidden by its rank, and brought back as the command says", async () => {
  const { stdout } = await host("hide", "result", "#1");
  expect(await board()).toEqual(["李明"]);
  await host(...stdout.trim().split("To undo: faceup ")[1]!.split(" "));
  expect(await board()).toEqual(["Zoë Two", "李明"]);
});

test("the wrong token is refused", async () => {
  const outcome = await faceup(["hidden"], { env: { ...server.env, ADMIN_TOKEN: "guess" } });
  expect(outcome).toMatchObject(oneLineFailure(2, "ADMIN_TOKEN is not the running server's"));
});

test("a running server is backed up, and restored only whole and on purpose", async () => {
  expect((await host("backup", "saved.gz")).code).toBe(0);
  expect(readdirSync(cwd)).toEqual(["saved.gz"]);
  expect(statSync(join(cwd, "saved.gz")).mode & 0o777).toBe(0o600);
  expect(await host("backup", "saved.gz")).toMatchObject(oneLineFailure(2, "--force"));
  await win("Latecomer");

  writeFileSync(join(cwd, "cut.gz"), readFileSync(join(cwd, "saved.gz")).subarray(0, -20));
  expect(await host("restore", "cut.gz", "--replace")).toMatchObject(
    oneLineFailure(2, "cut short"),
  );
  expect(await host("restore", "saved.gz")).toMatchObject(oneLineFailure(2, "--replace"));
  await expect.poll(board).toEqual(["Zoë Two", "李明", "Latecomer"]);

  expect((await host("restore", "saved.gz", "--replace")).stdout).toMatch(/^Restored \d+ rows/);
  await expect.poll(board).toEqual(["Zoë Two", "李明"]);
});

fullTest("the commands work after the server was killed", async () => {
  await server.kill();
  expect(await host("board")).toMatchObject({ code: 0, stdout: expect.stringContaining("李明") });
});
