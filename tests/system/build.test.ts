// The build leans on Next, Turbopack and npm in a few places. These fail when an upgrade moves one.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { t as account } from "@/lib/messages/en/account";
import { t as rules } from "@/lib/messages/en/rules";
import { runProgram } from "@/tests/support/command";
import { removeFolder, ROOT, temporaryFolder } from "@/tests/support/folders";
import { install } from "@/tests/support/installs";
import { fullTest } from "@/tests/support/fullTest";

function textsIn(folder: string, ending: string) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(ROOT, folder, name), "utf8"));
}

test.each([
  ["kinds of schema that the app does not use", "zod/v4/core", "$ZodEmoji", "$ZodObject"],
  ["Next's navigation", "next/dist/client/components", "Failed to fetch RSC", "__PRIVATE_NEXTJS"],
  ["Next's prefetching", "next/dist/client/components", "IntersectionObserver", "__PRIVATE_NEXTJS"],
  ["ICU's parser", "@formatjs/icu-messageformat-parser", "EXPECT_PLURAL_ARGUMENT", "not-a-move"],
])("no browser is sent %s", (_, library, unwanted, wanted) => {
  const hasText = (text: string) => (script: string) => script.includes(text);
  const scripts = textsIn("dist/.next/static", ".js");
  expect(textsIn(`node_modules/${library}`, ".js").some(hasText(unwanted))).toBe(true);
  expect(scripts.some(hasText(wanted))).toBe(true);
  expect(scripts.some(hasText(unwanted))).toBe(false);
});

test("no language's words are in the scripts that every language shares", () => {
  const shared = textsIn("dist/.next/static", ".js").join("");
  for (const words of [rules("game-over"), account("lead")]) {
    expect(textsIn("dist/.next/server/app/words", ".body").join("")).toContain(words);
    expect(shared.includes(words), words).toBe(false);
  }
});

fullTest("prepare.js keeps a global install from a git URL from vanishing", async () => {
  const folder = temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  // Faceup in miniature, with nothing to build.
  const scripts = { prepare: "node prepare.js" };
  const files = {
    "package.json": JSON.stringify({
      name: "faceup",
      version: "1.0.0",
      type: "module",
      bin: "faceup.js",
      scripts,
    }),
    "bootstrap.js": "export function ensureBuilt() {}",
    "faceup.js": "console.log('installed')",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  cpSync(join(ROOT, "scripts/prepare.js"), join(folder, "prepare.js"));
  const author = "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
  for (const command of ["init -q", "add .", `${author} commit -qm Start`]) {
    execFileSync("git", command.split(" "), { cwd: folder });
  }

  const program = await install(`git+file://${folder}`, "globally", folder);
  expect(await runProgram(process.execPath, [program])).toMatchObject({ stdout: "installed\n" });
});
