import { expect, test } from "@playwright/test";
import { HOME, isFoundation } from "@/lib/engine/pile";
import { isWon, positionKey } from "@/lib/engine/position";
import { ARCADE } from "@/tests/support/games";
import {
  button,
  figure,
  makeMove,
  openTable,
  playMoves,
  presetSettings,
  readPosition,
} from "@/tests/support/table";

const target = (page) => page.locator('[data-mark="target"]');

async function hintsCharged(page) {
  await button(page, "End").click();
  await button(page, "End game").click();
  const text = await page.getByRole("dialog", { name: "Game ended" }).innerText();
  return Number(/Hints \((\d+)\)/.exec(text)?.[1] ?? 0);
}

test("following what the hints light up wins, even with every card set to go up @full", async ({
  page,
}) => {
  // This deal is lost if every card goes up as soon as it can.
  await presetSettings(page, { arcadeAutoPlay: "every" });
  await openTable(page, "/deal/1941?mode=arcade");
  const seen = new Set();
  for (
    let position = await readPosition(page, ARCADE);
    !isWon(position);
    position = await readPosition(page, ARCADE)
  ) {
    expect(seen).not.toContain(positionKey(position));
    seen.add(positionKey(position));
    await page.keyboard.press("h");
    const to = await target(page).getAttribute("data-to");
    const lit = page.locator('[data-light="hint"]');
    const from = await lit.first().getAttribute("data-in");
    await makeMove(page, position, {
      from,
      to: isFoundation(to) ? HOME : to,
      count: await lit.count(),
    });
  }
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
});

test("a position is charged once, however often it is asked about", async ({ page }) => {
  await openTable(page, "/deal/1");
  for (let ask = 0; ask < 2; ask++) {
    await button(page, "Hint").click();
    await expect(target(page)).toBeVisible();
    await playMoves(page, "1a");
    await expect(target(page)).toBeHidden();
    await button(page, "Undo").click();
  }
  expect(await hintsCharged(page)).toBe(1);
});

for (const [choice, charged] of [
  ["Keep playing", 0],
  [/^Undo \d moves?$/, 1],
] as const) {
  test(`a lost position says so, and ${charged ? "the way back costs one hint" : "that is free"}`, async ({
    page,
  }) => {
    await openTable(page, "/deal/1");
    await playMoves(page, "2c 3a 5d 6b");
    await button(page, "Hint").click();
    await page
      .getByRole("dialog", { name: "This position cannot be won" })
      .getByRole("button", { name: choice })
      .click();
    await expect(target(page)).toBeVisible({ visible: charged === 1 });
    expect(await hintsCharged(page)).toBe(charged);
  });
}

test("play goes on while the solver thinks, and its late answer is dropped @full", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      const send = () => post.call(this, message);
      if (message.name === "hint" && !window["released"]) held.push(send);
      else send();
    };
    window["release"] = () => (window["released"] = held.map((send) => send()));
  });
  await openTable(page, "/deal/1");
  await button(page, "Hint").click();
  await expect(page.getByText("Looking for a win…")).toBeVisible();
  await playMoves(page, "6c");
  await expect(figure(page, "moves")).toHaveText("1");
  expect(await page.evaluate(() => window["release"]().length)).toBe(1);
  await button(page, "Hint").click();
  await expect(target(page)).toBeVisible();
  expect(await hintsCharged(page)).toBe(1);
});
