import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { faceup, oneLineFailure } from "@/tests/support/command";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { newLog } from "@/tests/support/games";
import { FACEUP } from "@/tests/support/server";
import { fullTest } from "@/tests/support/fullTest";

const objects = (output: string) =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("deal prints board text, which solve reads from a pipe, even as UTF-16", async () => {
  const { stdout: board } = await faceup(["deal", "#1"]);
  expect(board).toMatch(/^JD KD 2S 4C 3S 6D 6S\n(.+\n){7}$/);
  const solved = await faceup(["solve", "-"], { input: Buffer.from(`\uFEFF${board}`, "utf16le") });
  expect(await faceup(["verify", "-"], { input: solved.stdout })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^The game wins in \d+ counted moves\n$/),
  });
});

test("a range gives one object a deal, and verify agrees with each", async () => {
  const { code, stdout } = await faceup(["solve", "11981-11983", "--json", "--budget", "100000"]);
  const solved = objects(stdout);
  expect([code, ...solved.map(({ deal, verdict }) => `${deal} ${verdict}`)]).toEqual([
    0,
    "11981 winnable",
    "11982 unwinnable",
    "11983 winnable",
  ]);
  const verified = await faceup(["verify", "-", "--json"], { input: stdout });
  expect(verified.code).toBe(1);
  expect(objects(verified.stdout)).toMatchObject(
    solved.map(({ deal, moves }) => ({ deal, moves, won: moves !== null })),
  );
});

fullTest("--shortest prints the game's par, and --positions bounds a search", async () => {
  const solved = async (text: string) => objects((await faceup(text.split(" "))).stdout)[0];
  expect(await solved("solve 617 --shortest --json")).toMatchObject({ moves: 39, proven: false });
  expect(await solved("solve 2 --shortest --json")).toMatchObject({
    moves: 30,
    proven: true,
    lowerBound: 30,
  });
  expect(await solved("solve 11982 --positions 1000 --json")).toMatchObject({ verdict: "unknown" });
});

test("a long range comes in order, whichever thread is quicker", async () => {
  const solved = objects((await faceup(["solve", "11500-12500", "--json"])).stdout);
  expect(solved.map(({ deal }) => deal)).toEqual(Array.from({ length: 1001 }, (_, n) => 11500 + n));
});

test("grade prints forgiveness, of numbers or of a board", async () => {
  expect((await faceup(["grade", "2-3"])).stdout).toBe(
    "#2 Medium: forgiveness 64% (simulated)\n#3 Easy: forgiveness 96% (simulated)\n",
  );
  const { stdout: input } = await faceup(["deal", "11982"]);
  const { stdout } = await faceup(["grade", "-", "--json"], { input });
  expect(objects(stdout)).toEqual([{ deal: null, forgiveness: 0, grade: "hard" }]);
});

test("the rules travel with a printed solution", async () => {
  const { stdout } = await faceup([
    "solve",
    "5",
    "--cells",
    "2",
    "--suits",
    "1",
    "--mode",
    "Arcade",
  ]);
  expect(stdout).toMatch(/^#5\nRules: arcade, 2 cells, 1 suits\n/);
  expect((await faceup(["verify", "-"], { input: stdout })).code).toBe(0);
});

test("verify scores a log, and names an illegal action", async () => {
  const won = await faceup(["verify", "tests/fixtures/logs/v1-practice-won.json", "--json"]);
  expect(objects(won.stdout)).toMatchObject([
    { deal: 164, won: true, moves: 60, score: 1848, error: null },
  ]);
  const input = JSON.stringify(newLog({ actions: [{ at: 0, do: "undo" }] }));
  expect(await faceup(["verify", "-"], { input })).toMatchObject({
    code: 1,
    stdout: "#1 does not win. Action 0 (undo): There is no move to undo\n",
  });
});

test("--deal names the deal of bare moves", async () => {
  const { stdout } = await faceup(["verify", "-", "--deal", "1"], { input: "3a 32 3a" });
  expect(stdout).toContain("Move 3 (3a) on line 1: Cell a is taken");
});

test("what was assumed goes to standard error and into the JSON, and a pipe still works", async () => {
  const { stdout: board } = await faceup(["deal", "5000000"]);
  const input = board.replaceAll("\n", " ").replace("AS", "??");
  const { stdout, stderr } = await faceup(["solve", "-", "--json"], { input });
  const [{ notes }] = objects(stdout);
  expect(notes).toEqual([
    expect.stringContaining("filled in as the ace of spades"),
    expect.stringContaining("read in dealing order"),
  ]);
  expect(stderr).toBe(notes.map((note: string) => `faceup: ${note}\n`).join(""));
  const solved = await faceup(["solve", "-"], { input });
  expect(await faceup(["verify", "-"], { input: solved.stdout })).toMatchObject({
    code: 0,
    stderr: "",
  });
});

test("a file is read although its name could be a deal, and --deal tells what it assumed", async () => {
  const cwd = temporaryFolder();
  onTestFinished(() => removeFolder(cwd));
  const { stdout: board } = await faceup(["deal", "617"]);
  writeFileSync(join(cwd, "game1"), board.replaceAll("\n", " "));
  const solved = objects((await faceup(["solve", "game1", "--json"], { cwd })).stdout)[0];
  expect(solved.deal).toBe(617);
  const args = ["verify", "-", "--deal", "game1", "--json"];
  const verified = await faceup(args, { cwd, input: solved.line });
  expect(objects(verified.stdout)).toMatchObject([{ won: true, notes: solved.notes }]);
});

test("an endless range stops quietly when its reader leaves", async () => {
  const child = spawn(process.execPath, [FACEUP, "solve", "1-8589934591", "--json"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.each([
  ["deal 0", "", "A deal number is"],
  ["solve 9-3", "", "A range goes upwards"],
  ["solve 0-3", "", "A deal number is"],
  ["solve 1 --cells 9", "", "4, 3, 2, 1, 0"],
  ["solve 1 --budget soon", "", "whole milliseconds"],
  ["solve 1 --positions 0", "", "whole positions"],
  ["solve absent.txt", "", "there is no such file"],
  ["solve -", "", "nothing to read"],
  ["verify -", "{", "not valid JSON"],
  ["verify -", '{"version":2}', "newer Faceup"],
  ["verify -", " ".repeat(10_000_001), "over the limit"],
])("%s is refused in one line (%#)", async (args, input, words) => {
  expect(await faceup(args.split(" "), { input })).toMatchObject(oneLineFailure(2, words));
});
