import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { readPosition } from "@/tests/support/table";
import type { Player } from "./players";
import { positionAfter } from "./script";

const FIRST_MOVE = 10;
const INPUT_MS = 250;
const ROUNDS = 3;
/** Moves in a round, each of which is then undone. A move takes many more keys than taps. */
const ROUND_MOVES = { touch: 14, mouse: 14, keyboard: 5 };

/** The least that a page can do about an input: it changes the colour of one box. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<body style="margin: 0; height: 100vh; touch-action: none">
<div id="box" style="width: 50px; height: 70px"></div>
<script>
  onpointerup = onkeydown = () => (box.style.background = box.style.background ? "" : "gold");
</script>`;

/**
 * The 95th percentiles from input to next paint: early in a game, late in one, and on a bare page.
 * The three take turns, so that they meet the same noise.
 */
export async function inputToPaint(seat: () => Promise<Player>, hand, slowdown: number) {
  const [early, late, bare] = [await seat(), await seat(), await seat()];
  for (const player of [early, late]) await player.play(0, FIRST_MOVE, 60);
  await undoAndRedo(late.page, (2000 - FIRST_MOVE) / 2);
  await bare.page.goto("/api/health");
  await bare.page.setContent(BARE_PAGE);

  const samples = [early, late, bare].map((player) => ({ player, inputs: 0 }));
  for (const { player } of samples) await recordInteractions(player.page);
  const lastMove = FIRST_MOVE + ROUND_MOVES[hand];
  for (let round = 0; round < ROUNDS; round++) {
    for (const sample of samples) {
      const { player } = sample;
      await player.slowDown(slowdown);
      sample.inputs += await player.play(FIRST_MOVE, lastMove, INPUT_MS);
      if (player !== bare)
        deepStrictEqual(await readPosition(player.page), positionAfter(lastMove));
      sample.inputs += await player.undo(ROUND_MOVES[hand], INPUT_MS);
      await player.slowDown(1);
      await sleep(300);
    }
  }
  const percentiles = [];
  for (const { player, inputs } of samples) {
    const times: number[] = await player.page.evaluate(() => [...window["slowest"].values()]);
    percentiles.push(times.sort((a, b) => b - a)[Math.floor(inputs * 0.05)] ?? 16);
    await player.page.close();
  }
  return { early: percentiles[0], late: percentiles[1], bare: percentiles[2] };
}

function undoAndRedo(page: Page, times: number) {
  return page.evaluate(async (keys) => {
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
  }, "zy".repeat(times));
}

/** By the Event Timing API, which rounds to 8 ms and leaves out anything under 16 ms. */
function recordInteractions(page: Page) {
  return page.evaluate(() => {
    const slowest = (window["slowest"] = new Map());
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[]) {
        if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  });
}
