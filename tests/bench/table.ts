/** `npm run bench:table`: how the built table feels in Chromium, with the CPU slowed four times. */
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { numberedDeal } from "@/lib/engine/deal";
import { afterMove, landingPile, type Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";
import { cardOrigin, layoutTable, pileOrigin } from "@/lib/table/layout";
import { launchOptions } from "@/tests/support/browser";
import { startServer } from "@/tests/support/server";
import { openTable, presetSettings, readPosition, settle, table } from "@/tests/support/table";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const SAMPLED_MOVES = 20;
const ROUNDS = 3;

const deal = numberedDeal(1, STANDARD_RULES);
const solution = solve(deal, { shortest: true, maxPositions: 200_000 });
if (solution.verdict !== "winnable") throw new Error("Deal 1 was not solved");
const { line } = solution;
const positionAfter = (moves: number) => line.slice(0, moves).reduce(afterMove, deal);

const server = process.env.E2E_URL ? null : await startServer();
const browser = await chromium.launch(launchOptions);

function newPhone() {
  return browser.newPage({
    baseURL: server?.url ?? process.env.E2E_URL,
    serviceWorkers: "block",
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
}

/** Deal 1 with auto-play off, and a finger that does not wait for the page. */
async function slowTable() {
  const page = await newPhone();
  await presetSettings(page, { classicAutoPlay: "off" });
  await openTable(page, "/deal/1");
  await page.getByText(/par \d+/).waitFor();
  await settle(page);
  const session = await page.context().newCDPSession(page);
  const box = (await table(page).boundingBox())!;
  const layout = layoutTable(box, false);
  const touch = (type, ...points: { x: number; y: number }[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }) => ({ x: box.x + x + 20, y: box.y + y + 8 })),
    });
  return {
    page,
    touch,
    layout,
    slowDown: (rate = SLOWDOWN) => session.send("Emulation.setCPUThrottlingRate", { rate }),
    async tapMoves(from: number, to: number, msPerMove: number) {
      const sent = [];
      for (let index = from; index < to; index++) {
        for (const point of tapsOf(layout, positionAfter(index), line[index])) {
          sent.push(touch("touchStart", point));
          await sleep(msPerMove / 8);
          sent.push(touch("touchEnd"));
          await sleep((3 * msPerMove) / 8);
        }
      }
      await Promise.all(sent);
    },
  };
}

function tapsOf(layout, position: Position, move: Move) {
  return [
    cardOrigin(layout, position, move.from, move.count),
    pileOrigin(layout, landingPile(position, move)),
  ];
}

function pressKeys(page: Page, keys: string) {
  return page.evaluate(async (all) => {
    for (const key of all) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
  }, keys);
}

/** By the Event Timing API, which rounds to 8 ms and leaves out anything under 16 ms. */
async function inputToPaint(earlierActions: number) {
  const { page, tapMoves, slowDown } = await slowTable();
  await tapMoves(0, 10, 200);
  await pressKeys(page, "zy".repeat((earlierActions - 10) / 2));
  await sleep(1000);
  await page.evaluate(() => {
    const slowest = (window["slowest"] = new Map());
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[]) {
        if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  });
  for (let round = 0; round < ROUNDS; round++) {
    await slowDown();
    await tapMoves(10, 10 + SAMPLED_MOVES, 500);
    await sleep(300);
    await slowDown(1);
    await pressKeys(page, "z".repeat(SAMPLED_MOVES));
    await sleep(500);
  }
  const slow: number[] = await page.evaluate(() => [...window["slowest"].values()]);
  await page.close();
  const taps = 2 * SAMPLED_MOVES * ROUNDS;
  return slow.sort((a, b) => b - a)[Math.floor(taps * 0.05)] ?? 16;
}

async function droppedFrames() {
  const { page, touch, layout, slowDown } = await slowTable();
  await slowDown();
  const start = cardOrigin(layout, deal, "4");
  await touch("touchStart", start);
  const frames = page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 600) times.push(await new Promise(requestAnimationFrame));
    return times;
  });
  let dragging = true;
  void frames.then(() => (dragging = false));
  for (let step = 0; dragging; step++) {
    void touch("touchMove", {
      x: start.x + 120 * Math.sin(step / 20),
      y: start.y + 150 * Math.sin(step / 33),
    });
    await sleep(FRAME_MS);
  }
  await page.locator("[data-dragged]").waitFor();
  const times = await frames;
  await page.close();
  const due = Math.round((times.at(-1)! - times[0]) / FRAME_MS);
  return (100 * (due - (times.length - 1))) / due;
}

async function lostAtTenMovesASecond() {
  const { page, tapMoves, slowDown } = await slowTable();
  await slowDown();
  await tapMoves(0, line.length, 100);
  await sleep(500);
  const reached = JSON.stringify(await readPosition(page));
  await page.close();
  const played = [...line.keys(), line.length].findLast(
    (moves) => JSON.stringify(positionAfter(moves)) === reached,
  );
  return line.length - (played ?? 0);
}

/** From the opening screen to the daily on the table. */
async function firstVisit() {
  const page = await newPhone();
  await page.addInitScript(() => {
    window["shift"] = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) window["shift"] += entry["value"];
    }).observe({ type: "layout-shift", buffered: true });
  });
  await page.goto("/");
  await page.getByText(/par \d+/).waitFor();
  await page.keyboard.press("x");
  await table(page).waitFor();
  await sleep(2000);
  const { scripts, shift } = await page.evaluate(() => ({
    scripts: performance.getEntriesByType("resource").map(({ name }) => name),
    shift: window["shift"] as number,
  }));
  let bytes = 0;
  for (const url of new Set(scripts.filter((name) => /\.js(\?|$)/.test(name)))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  await page.close();
  return { kilobytes: bytes / 1000, shift };
}

function report(name: string, value: number, unit: string, limit: number) {
  const verdict = value <= limit ? "ok" : "MISSED";
  console.log(
    `${name.padEnd(52)}${`${+value.toFixed(3)} ${unit}`.padStart(12)}   at most ${limit}: ${verdict}`,
  );
  if (value > limit) process.exitCode = 1;
}

try {
  console.log(`Chromium ${browser.version()}, 390 × 844, ${cpus().length} × ${cpus()[0].model}`);
  const { kilobytes, shift } = await firstVisit();
  report("Gzipped JavaScript before the first move", kilobytes, "kB", 200);
  report("Layout shift", shift, "", 0);
  report("Tap to next paint, 95th percentile, from move 10", await inputToPaint(10), "ms", 50);
  report(
    "Tap to next paint, 95th percentile, from action 2,000",
    await inputToPaint(2000),
    "ms",
    50,
  );
  report("Frames dropped in a ten-second drag", await droppedFrames(), "%", 1);
  report(`Moves lost of ${line.length}, at ten a second`, await lostAtTenMovesASecond(), "", 0);
} finally {
  await browser.close();
  await server?.stop();
}
