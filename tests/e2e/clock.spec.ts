import { expect, test } from "@playwright/test";
import {
  button,
  card,
  figure,
  openTable,
  playMoves,
  readPosition,
  table,
} from "@/tests/support/table";

/** The page's stopwatch stands still, except when a test moves it. */
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => now;
    window["wait"] = (seconds) => (now += seconds * 1000);
  });
  await openTable(page, "/deal/1");
});

const wait = (page, seconds) => page.evaluate((seconds) => window["wait"](seconds), seconds);

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("studying, pausing, hiding and changing the date all cost no time", async ({ page }) => {
  await wait(page, 100);
  await playMoves(page, "1a");
  await wait(page, 7);

  await setHidden(page, true);
  await expect(table(page)).toHaveAttribute("data-status", "paused");
  await wait(page, 300);
  await setHidden(page, false);
  await expect(table(page)).toHaveAttribute("data-status", "playing");

  await button(page, "Menu").click();
  await button(page, "Pause").click();
  await expect(card(page, "AS").locator("svg").first()).toBeHidden();
  await wait(page, 300);
  await button(page, "Resume").click();

  await page.evaluate(() => {
    const tomorrow = Date.now() + 86_400_000;
    Date.now = () => tomorrow;
  });
  await wait(page, 2);
  await expect(figure(page, "time")).toHaveText("0:09");

  await button(page, "End").click();
  await button(page, "End game").click();
  await setHidden(page, true);
  await wait(page, 300);
  await setHidden(page, false);
  await expect(page.locator('[data-result="time"]')).toHaveText("0:09");
});

test("a reload resumes the position, the clock and both undo stacks", async ({ page }) => {
  await playMoves(page, "6c 6a 1a");
  const latest = await readPosition(page);
  await button(page, "Undo").click();
  const undone = await readPosition(page);
  await wait(page, 65);
  await expect(figure(page, "time")).toHaveText("1:05");

  for (const link of [page.url(), "/"]) {
    await openTable(page, link);
    await expect(figure(page, "time")).toHaveText("1:05");
    expect(await readPosition(page)).toEqual(undone);
  }
  await page.keyboard.press("y");
  expect(await readPosition(page)).toEqual(latest);
  for (let undo = 0; undo < 3; undo++) await page.keyboard.press("z");
  await expect(figure(page, "moves")).toHaveText("0");
});

test("a pause outlasts a reload, and ends with the focus on the table @full", async ({ page }) => {
  await playMoves(page, "1a");
  await wait(page, 7);
  await page.keyboard.press("p");
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-status", "paused");
  await wait(page, 300);
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-pile="1"]')).toBeFocused();
  await wait(page, 2);
  await expect(figure(page, "time")).toHaveText("0:09");
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-status", "playing");
});

test("the clock stops under every dialog, and the focus comes back to the table @full", async ({
  page,
}) => {
  await playMoves(page, "2c 3a 5d 6b");
  await page.keyboard.press("ArrowRight");
  const cursor = page.locator(
    `[data-pile="${await page.locator(":focus").getAttribute("data-pile")}"]`,
  );
  for (const way of [["Menu"], ["Menu", "Settings"], ["Games"], ["End"], ["Hint"]]) {
    for (const name of way) await button(page, new RegExp(`^${name}`)).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(table(page)).toHaveAttribute("data-status", "paused");
    await wait(page, 300);
    await page.keyboard.press("Escape");
    await expect(cursor).toBeFocused();
    await wait(page, 1);
  }
  await setHidden(page, true);
  await expect(table(page)).toHaveAttribute("data-status", "paused");
  await setHidden(page, false);
  await expect(figure(page, "time")).toHaveText("0:05");
  await expect(cursor).toBeFocused();
});
