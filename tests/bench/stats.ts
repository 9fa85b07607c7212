// Times the device's storage with a long history: npm run bench:stats -- [--games N] [--runs N]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { formatHistory } from "@/lib/game/historyFile";
import { counted } from "@/lib/game/wording";
import { launchOptions } from "@/tests/support/browser";
import { openDevice } from "@/tests/support/device";
import { longHistory } from "@/tests/support/finishedLogs";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { act, newGame } from "@/tests/support/games";
import { startServer } from "@/tests/support/server";

const { values } = parseArgs({
  options: { games: { type: "string", default: "10000" }, runs: { type: "string", default: "7" } },
});
const [games, runs] = [Number(values.games), Number(values.runs)];

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]!;
const report = (what: string, ms: number) =>
  console.log(`${what.padEnd(50)}${ms.toFixed(1).padStart(9)} ms`);

async function timeOpening(page: Page, url: string) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await page.goto(url, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("input[type=file]") && performance.now(),
    );
    times.push((await shown.jsonValue())!);
  }
  return median(times);
}

async function timeOnce(task: () => Promise<unknown>) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

const folder = temporaryFolder();
const file = join(folder, "history.json");
writeFileSync(file, formatHistory(longHistory(games).map((log) => ({ log, par: 40 }))).join(""));
const server = await startServer();
// A profile on disk, as a player has: a private window keeps its database in memory.
const context = await chromium.launchPersistentContext(join(folder, "profile"), {
  ...launchOptions,
  serviceWorkers: "block",
});
context.setDefaultTimeout(600_000);
try {
  const page = await context.newPage();
  const stats = `${server.url}/stats`;
  const count = counted(games, "game");
  report("Open /stats with no games", await timeOpening(page, stats));

  const importing = async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(`Added ${count}.`).waitFor();
  };
  report(`Import ${count}`, await timeOnce(importing));
  report(`Open /stats with ${count}`, await timeOpening(page, stats));
  const exporting = () =>
    Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Export" }).click(),
    ]);
  report(`Export ${count}`, await timeOnce(exporting));
  await page.close();

  const tab = await openDevice(context, server.url);
  const long = act(newGame(), Array(1025).fill("1a undo").join(" ")).log;
  const { bests, saves } = await tab.evaluate(async (log) => {
    const times = { bests: [] as number[], saves: [] as number[] };
    for (let length = 2000; length < log.actions.length; length++) {
      const start = performance.now();
      await device.saveGame("practice", {
        log: { ...log, actions: log.actions.slice(0, length) },
        clockMs: 0,
        par: null,
      });
      times.saves.push(performance.now() - start);
    }
    for (let run = 0; run < 5; run++) {
      const start = performance.now();
      await device.personalBests(log.rules);
      times.bests.push(performance.now() - start);
    }
    return times;
  }, long);
  report(`Read the bests of a level with ${count}`, median(bests));
  report("Save a game of 2,000 actions, until it is stored", median(saves));
} finally {
  await context.close();
  await server.stop();
  removeFolder(folder);
}
