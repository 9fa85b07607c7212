import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { version } from "@/package.json";
import { faceup, oneLineFailure, runProgram } from "@/tests/support/command";
import { removeFolder, ROOT, temporaryFolder } from "@/tests/support/folders";

const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

test("--version prints the package's version", async () => {
  expect(await faceup(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test("--help lists every command", async () => {
  const { code, stdout } = await faceup(["--help"]);
  expect(code).toBe(0);
  for (const name of "serve deal solve verify board hide unhide hidden backup restore".split(" ")) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, "m"));
  }
});

test("commands that need no server run with the web app taken away", async () => {
  for (const part of ["package.json", "bin", "dist/cli"]) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  for (const args of [["--help"], ["deal", "617"], ["solve", "617"]]) {
    const outcome = await runProgram(process.execPath, ["bin/faceup.js", ...args], { cwd: folder });
    expect(outcome).toMatchObject({ code: 0, stderr: "" });
  }
});

test.each([
  ["slove 617", "Did you mean solve?"],
  ["--colour", "unknown option '--colour'"],
  ["serve now", "too many arguments"],
  ["--port eighty", "PORT must be a port number"],
  ["hide", "Say what to hide"],
  ["hide result first", "whole number"],
  ["unhide result 3", "an id from"],
  ["board --date 2026-02-30", "a date such as"],
  ["board", "There is no database in"],
  ["backup", "There is no database in"],
  ["backup .", "is not a file"],
  ["backup nowhere/file", "Cannot write nowhere/file: no such file or directory."],
  ["restore", "missing required argument"],
  ["restore nothing.gz", "Cannot read nothing.gz: no such file or directory."],
  ["restore .", "is a folder"],
])("`faceup %s` gets one line and exit 2", async (line, words) => {
  const outcome = await faceup(line.split(" "), { cwd: folder, env: { DATA_DIR: "data" } });
  expect(outcome).toMatchObject(oneLineFailure(2, words));
});
