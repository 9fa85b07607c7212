import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "@/tests/support/axe";
import {
  button,
  card,
  openTable,
  playMoves,
  presetSettings,
  readPosition,
  settle,
  table,
  touchMove,
  winGame,
} from "@/tests/support/table";

const PHONE = { width: 390, height: 844 };
test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const boxOf = (page: Page, name: string | RegExp) => button(page, name).boundingBox();

/** As the browser's own setting does. */
async function setTextSize(page: Page, percent: number) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

/** Runs in the page: the words that reach past the screen's sides, or past what clips them. */
function cutOffText() {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest("textarea, .card")) continue;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    const frames = [{ left: 0, right: innerWidth, width: innerWidth }];
    for (let each = parent; each; each = each.parentElement) {
      if (getComputedStyle(each).overflowX !== "visible") frames.push(each.getBoundingClientRect());
    }
    const isOnlySpoken = frames.some(({ width }) => width <= 1);
    const isCut = frames.some(({ left, right }) => text.left < left - 1 || text.right > right + 1);
    if (text.width > 0 && isCut && !isOnlySpoken) found.push(walker.currentNode.textContent);
  }
  return found;
}

const expectNothingCutOff = (page: Page, where: string) =>
  expect.poll(() => page.evaluate(cutOffText), where).toEqual([]);

async function shareOfCards(page: Page) {
  const { height } = await table(page).boundingBox();
  return height / page.viewportSize().height;
}

for (const leftHanded of [false, true]) {
  test(`the tools lie under the ${leftHanded ? "left" : "right"} thumb`, async ({ page }) => {
    await presetSettings(page, { leftHanded, cellsBelow: leftHanded });
    await openTable(page, "/deal/1");
    const boxes = await Promise.all(["Menu", "Hint", "Undo"].map((name) => boxOf(page, name)));
    for (const { y, width, height } of boxes) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(y + height).toBe(PHONE.height);
    }
    const [menu, hint, undo] = boxes.map(({ x }) => (leftHanded ? -x : x));
    expect(menu).toBeLessThan(hint);
    expect(hint).toBeLessThan(undo);
    await expect(button(page, "End")).toBeHidden();

    const [covered, next] = await Promise.all(["JD", "KD"].map((c) => card(page, c).boundingBox()));
    expect(next.y - covered.y).toBeGreaterThanOrEqual(40);
    await playMoves(page, "1a");
    await settle(page);
    expect((await card(page, "6S").boundingBox()).y > next.y).toBe(leftHanded);
  });
}

test("the bars keep clear of the home indicator", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
  await openTable(page, "/deal/1");
  const undo = await boxOf(page, "Undo");
  expect(undo.y + undo.height).toBe(PHONE.height - 34);
  await page.goto("/help");
  const tab = await page.getByRole("link", { name: "You", exact: true }).boundingBox();
  expect(tab.y + tab.height).toBeLessThanOrEqual(PHONE.height - 34);
});

test("large print is offered once, to somebody whose text is large @full", async ({ page }) => {
  await setTextSize(page, 125);
  await openTable(page, "/deal/1");
  await settle(page);
  await button(page, "Use large print").click();
  await page.reload();
  await expect(card(page, "KS")).toHaveAttribute("data-face", "plain");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);
});

test("at 200% the cards keep two thirds of the screen, and no word is cut off @full", async ({
  page,
}) => {
  await presetSettings(page, { largePrint: true });
  await setTextSize(page, 200);
  await openTable(page, "/deal/5?mode=arcade");
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [820, 1180],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => shareOfCards(page)).toBeGreaterThanOrEqual(2 / 3);
    await expectNothingCutOff(page, `${width} × ${height}`);
  }
  await expect(page.locator("[data-status-line]")).toHaveCSS("font-size", "26px");

  await openTable(page, "/deal/5");
  for (const dialog of [/^Games/, "Menu", "Settings"]) {
    await button(page, dialog).tap();
    await expect(page.getByRole("dialog", { name: dialog })).toBeVisible();
    await expectNothingCutOff(page, String(dialog));
    if (dialog !== "Menu") await page.keyboard.press("Escape");
  }
  await winGame(page, { mover: touchMove });
  await expect(button(page, "Next: #6")).toBeVisible();
  await expectNothingCutOff(page, "the result");
  const review = await page.getByRole("link", { name: "Review" }).getAttribute("href");
  for (const path of [
    review,
    "/",
    "/stats",
    "/leaderboard",
    "/league",
    "/race",
    "/solver",
    "/help",
    "/learn",
    "/learn/basics",
    "/puzzles",
  ]) {
    await page.goto(path, { waitUntil: "networkidle" });
    await expectNothingCutOff(page, path);
  }
});

test("under page zoom, the bars give way before the cards do", async ({ page }) => {
  await presetSettings(page, { largePrint: false });
  await openTable(page, "/deal/1");
  for (const zoom of [1.25, 1.5, 2]) {
    const [width, height] = [PHONE.width, PHONE.height].map((side) => Math.round(side / zoom));
    await page.setViewportSize({ width, height });
    await expect.poll(() => shareOfCards(page)).toBeGreaterThanOrEqual(2 / 3);
    await expectNothingCutOff(page, `zoom ${zoom}`);
  }
});

test("a move, a refusal and a win each vibrate, once that is asked for @full", async ({ page }) => {
  await page.addInitScript(() => {
    window["buzzes"] = [];
    navigator.vibrate = (pattern) => window["buzzes"].push(String(pattern)) > 0;
  });
  const patterns = () => page.evaluate(() => new Set(window["buzzes"]).size);
  await openTable(page, "/deal/5");
  await playMoves(page, "1a");
  await button(page, "Menu").tap();
  await button(page, "Settings").tap();
  expect(await patterns()).toBe(0);
  await page.getByRole("switch", { name: "Vibration" }).tap();
  await page.keyboard.press("Escape");
  await playMoves(page, "2b");
  await expect.poll(patterns).toBe(1);
  await touchMove(page, await readPosition(page), { from: "3", to: "a", count: 1 });
  await expect.poll(patterns).toBe(2);
  await openTable(page, "/deal/7");
  await winGame(page, { mover: touchMove });
  await expect.poll(patterns).toBe(2);
});

test("at 320 px the navigation is one row, and the table's menu is a sheet with every page @full", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openTable(page, "/deal/1");
  await button(page, "Menu").tap();
  const sheet = await page.getByRole("dialog").boundingBox();
  expect([sheet.width, Math.round(sheet.y + sheet.height)]).toEqual([320, 568]);
  const links = page.getByRole("dialog").getByRole("link");
  const paths = await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(paths).toEqual(
    expect.arrayContaining(
      "/learn /puzzles /help /solver /leaderboard /league /race /stats /account".split(" "),
    ),
  );
  for (const path of paths) {
    await page.goto(path);
    const tabs = page.locator(".site-tabs a");
    await expect(tabs).toHaveText(["Play", "Learn", "Friends", "You"]);
    const bottoms = await tabs.evaluateAll((all) =>
      all.map((a) => a.getBoundingClientRect().bottom),
    );
    expect(bottoms).toEqual([568, 568, 568, 568]);
    await expectNothingCutOff(page, path);
  }
});
