// `npm test`: gets what the tests need, then runs them. With --full, the long ones too.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { ensureBuilt, run } from "./bootstrap.js";
import { findChromium, findFirefox, findPostgres, findWebKit } from "./programs.js";

function fail(message) {
  console.error(message);
  process.exit(1);
}

function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

async function ensureChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) fail(`CHROMIUM_PATH names ${found}, which does not exist.`);
  if (found) return;
  const { chromium } = await import("playwright");
  if (existsSync(chromium.executablePath())) return;

  console.log("There is no Chromium on PATH or in CHROMIUM_PATH, so I am getting one.");
  if (existsSync("/etc/debian_version")) {
    console.log("Installing Debian's chromium-headless-shell with apt.");
    if (
      succeeds("sh scripts/apt-install.sh chromium-headless-shell fonts-liberation") &&
      findChromium()
    )
      return;
  }
  console.log("Downloading Playwright's Chromium.");
  if (succeeds("npx playwright install chromium")) return;
  fail("Could not get Chromium. Install it, or set CHROMIUM_PATH to Chromium or Chrome.");
}

function leftOut() {
  const { CONFORMANCE_DIR } = process.env;
  if (CONFORMANCE_DIR && !existsSync(CONFORMANCE_DIR)) {
    fail(`CONFORMANCE_DIR names ${CONFORMANCE_DIR}, which does not exist.`);
  }
  return [
    !process.env.FULL_TESTS && "the long tests, which `npm run test:full` adds",
    !CONFORMANCE_DIR && "the conformance tests, as CONFORMANCE_DIR names no folder of their data",
    !findPostgres() && "the tests on PostgreSQL, as its server programs are not installed",
    !findWebKit() && "the journeys in WebKit, as WebKitWebDriver or xvfb-run is not installed",
    !findFirefox() && "the journeys in Firefox, as it or geckodriver is not installed",
  ].filter(Boolean);
}

/** The rest runs on this Node.js, servers included, so that one run tries two versions. */
function switchToNode(program) {
  if (!existsSync(program)) fail(`SECOND_NODE names ${program}, which does not exist.`);
  process.env.PATH = dirname(program) + delimiter + process.env.PATH;
  run(`node --print "'Now on Node.js ' + process.version"`);
}

if (process.argv.includes("--full")) process.env.FULL_TESTS = "1";
const omissions = leftOut();
ensureBuilt();
await ensureChromium();

run("npm run test:unit");
if (process.env.SECOND_NODE) switchToNode(process.env.SECOND_NODE);
// The full tests repeat all that asks anything of PostgreSQL; the quick ones, what leans on it most.
const onPostgres = process.env.FULL_TESTS
  ? 'tests/server/ --exclude "**/{model,solverCommands,embedded,upkeep}.test.ts"'
  : ["database", "results", "leaderboard", "pruning", "raceBatches", "accounts/merge"]
      .map((name) => `tests/server/${name}`)
      .join(" ");
if (findPostgres()) run(`npm run test:unit -- ${onPostgres}`, { TEST_DATABASE: "postgres" });
run("npm run test:e2e");

console.log("All tests passed.");
for (const omission of omissions) console.log(`Left out: ${omission}.`);
