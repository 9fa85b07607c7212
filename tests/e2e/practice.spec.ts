import { expect, test } from "@playwright/test";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { solve } from "@/lib/solver/solve";
import { boardLink } from "@/tests/support/boards";
import { openDevice, save } from "@/tests/support/device";
import { act, ARCADE, newGame } from "@/tests/support/games";
import {
  button,
  card,
  figure,
  openTable,
  playMoves,
  presetSettings,
  readPosition,
  table,
} from "@/tests/support/table";

const LAST_CARDS =
  "Foundations: H-J C-J D-J S-J\nFreecells: - - - -\nQS KS\nKH QH\nKD QD\nKC QC\n:\n:\n:\n:";

test("the picker deals a winnable game of its level, and keeps its taps to itself", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Arcade" }).check();
  await page.getByRole("group", { name: "Free cells" }).getByRole("radio", { name: "2" }).check();
  await page.getByRole("group", { name: "Suits" }).getByRole("radio", { name: "2" }).check();
  await expect(page.getByText("Two cells is very tight")).toBeVisible();
  await button(page, "Deal a practice game").click();
  await expect(page).toHaveURL(/\/deal\/\d+\?mode=arcade&cells=2&suits=2$/);
  await expect(figure(page, "multiplier")).toHaveText("×1.5");
  await expect(card(page, "AS")).toHaveCount(2);

  const rules = { mode: "arcade", cells: 2, suits: 2 } as const;
  const position = await readPosition(page, rules);
  expect(position).toEqual(numberedDeal(Number(/deal\/(\d+)/.exec(page.url())[1]), rules));
  expect(solve(position, { maxPositions: 20_000_000 }).verdict).toBe("winnable");
});

test("Arcade shows a streak, and a pulled-back card stays down", async ({ page }) => {
  await openTable(page, "/deal/1?mode=arcade");
  await playMoves(page, "6c 6a", ARCADE);
  await expect(figure(page, "streak")).toHaveText("×3");
  await expect(figure(page, "score")).toHaveText("300");
  await playMoves(page, "wa 1b", ARCADE);
  await expect(card(page, "2C")).toHaveAttribute("data-in", "a");
  await expect(figure(page, "score")).toHaveText("270");
});

test("deal 11982 says that it cannot be won, and the player chooses", async ({ page }) => {
  await page.goto("/deal/11982");
  await expect(page.getByRole("dialog", { name: "Deal #11982 cannot be won" })).toBeVisible();
  await button(page, "Next winnable deal").click();
  await expect(page).toHaveURL(/\/deal\/11983\?/);
  await page.goto("/deal/11982");
  await button(page, "Play it anyway").click();
  await expect(page.getByRole("heading", { name: "Deal #11982", exact: true })).toBeVisible();
});

test("a number works as people type it, and a bad one or a bad link says what is allowed @full", async ({
  page,
}) => {
  await openTable(page, "/deal/1");
  async function deal(text) {
    await button(page, "Menu").click();
    await button(page, "Deal by number").click();
    await page.getByLabel("Deal number").fill(text);
    await page.keyboard.press("Enter");
  }
  for (const [text, number] of [
    ["#617", 617],
    ["1,000,000", 1_000_000],
    [" 617 ", 617],
  ] as const) {
    await deal(text);
    await expect(page).toHaveURL(new RegExp(`/deal/${number}\\?`));
    expect(await readPosition(page)).toEqual(numberedDeal(number, STANDARD_RULES));
  }
  await deal("six");
  await expect(page.getByRole("dialog")).toContainText("from 1 to 8,589,934,591");

  for (const link of ["/deal/0", "/deal/abc", "/deal/1?cells=9"]) {
    await page.goto(link);
    await expect(page.getByRole("heading", { name: "That link leads to no deal" })).toBeVisible();
  }
});

test("a game lost to a mis-tap on Restart or New deal can be had back @full", async ({ page }) => {
  await openTable(page, "/deal/1");
  await playMoves(page, "1a 2b");
  const reached = await readPosition(page);
  for (const key of ["r", "n"]) {
    await page.keyboard.press(key);
    await expect(table(page)).toHaveAttribute("data-status", "ready");
    await button(page, "Bring it back").click();
    await expect(figure(page, "moves")).toHaveText("2");
    expect(await readPosition(page)).toEqual(reached);
  }
  await page.keyboard.press("n");
  await expect(table(page)).toHaveAttribute("data-status", "ready");
  await page.reload();
  await button(page, /^Games/).click();
  await button(page, /Deal #1 .*Put aside/).click();
  await expect(figure(page, "moves")).toHaveText("2");
});

test("unfinished games are listed, and the player is told when one drops off @full", async ({
  page,
}) => {
  const tab = await openDevice(page.context());
  for (let number = 2; number <= 11; number++) {
    await save(
      tab,
      "practice",
      act(newGame({ id: crypto.randomUUID(), deal: { number } }), "1a").log,
    );
  }
  await tab.close();
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  await page.keyboard.press("n");
  const banner = page.getByRole("main").getByRole("alert");
  await expect(banner).toContainText("Put aside: Deal #1");
  await expect(banner).toContainText("Dropped off the list, as a loss: Deal #2.");

  await page.goto("/");
  await button(page, "All 10 unfinished games").click();
  await page.getByText("8 older games").click();
  await button(page, /Deal #3 .*Put aside/).click();
  await expect(page).toHaveURL(/deal\/3\?/);
  await expect(figure(page, "moves")).toHaveText("1");
});

test("both dead ends are named, with a way out @full", async ({ page }) => {
  await openTable(page, "/deal/1");
  const banner = page.getByRole("main").getByRole("alert");
  await playMoves(page, "2c 3a 5d 6b");
  await expect(banner).toContainText("No moves left");
  await banner.getByRole("button", { name: "Undo" }).click();
  await expect(banner).toBeHidden();
  for (let undo = 0; undo < 3; undo++) await page.keyboard.press("z");
  await playMoves(page, "1d 2b 2c 2a 24");
  await expect(banner).toContainText("No useful moves left");
  await banner.getByRole("button", { name: "New deal" }).click();
  await expect(table(page)).toHaveAttribute("data-status", "ready");
});

test("Finish appears when only foundation moves are left, and Share falls back to text", async ({
  page,
}) => {
  await presetSettings(page, { classicAutoPlay: "off" });
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    delete Navigator.prototype["clipboard" as string];
  });
  await openTable(page, boardLink(LAST_CARDS));
  await expect(page.getByText("par 1")).toBeVisible();
  await expect(button(page, "Finish")).toBeHidden();
  await playMoves(page, "1a");
  await button(page, "Finish").click();
  await expect(table(page)).toHaveAttribute("data-status", "won");
  await expect(page.locator('[data-result="moves"]')).toHaveText("1");
  await button(page, "Share").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(
    /perfect game: won in 1 move\n.* [\d,]+ points/,
  );
});

test("settings take effect, and last", async ({ page }) => {
  await openTable(page, "/deal/1");
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  for (const name of ["Four-colour deck", "Left-handed layout", "Hide the clock"]) {
    await page.getByRole("switch", { name }).check();
  }
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("group", { name: "Animation" }).getByRole("radio", { name: "Off" }).check();
  await page.reload();

  await expect(table(page)).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(figure(page, "time")).toBeHidden();
  await expect(card(page, "AS")).toHaveCSS("transition-duration", "0s, 0s");
  const inks = await page
    .locator('[data-card^="A"]')
    .evaluateAll((aces) => aces.map((ace) => getComputedStyle(ace).color));
  expect(new Set(inks).size).toBe(4);
  const left = async (pile) => (await page.locator(`[data-pile="${pile}"]`).boundingBox()).x;
  expect(await left("w")).toBeLessThan(await left("a"));
});

test("a move makes a sound unless sound is off @full", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => void (document.title += "♪");
    OscillatorNode.prototype.stop = () => undefined;
  });
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  await expect(page).toHaveTitle(/[^♪]♪$/);
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await button(page, "Close").click();
  await playMoves(page, "2b");
  await expect(figure(page, "moves")).toHaveText("2");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect(page).toHaveTitle(/[^♪]♪$/);
});

test("Help copies the version and the game for a bug report", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  await page.keyboard.press("?");
  await button(page, "Copy a bug report").click();
  await expect(button(page, "Copied")).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines[0]).toMatch(/^Faceup \d+\.\d+\.\d+$/);
  expect(JSON.parse(lines.at(-1))).toMatchObject({
    deal: { number: 1 },
    actions: [{ at: 0, do: "1a" }],
  });
});
