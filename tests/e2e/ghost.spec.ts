import { expect, type Page, test } from "@playwright/test";
import { packLog } from "@/lib/client/review/replayLink";
import { expectAccessible } from "@/tests/support/axe";
import { dailyOf, wonLog } from "@/tests/support/finishedLogs";
import { todaysDaily } from "@/tests/support/serverAt";
import { button, passTime, playMoves, settle, table, winGame } from "@/tests/support/table";

const GHOST = wonLog({}, { paceMs: 600_000 });
const ghostsCards = (page: Page) => page.locator('[data-racer="Ghost"]');

async function startRace(page: Page) {
  await page.goto(`/ghost/shared#${await packLog(GHOST)}`);
  await button(page, "Start the race").click();
  await expect(page.getByText("Your move starts it")).toBeVisible();
}

test("a ghost runs on the game's clock, and outlasts a reload", async ({ page }) => {
  await startRace(page);
  await passTime(page, 1e9);
  await playMoves(page, "1a");
  await expect(page.locator("[data-lead]")).toHaveText("Level");
  await passTime(page, GHOST.actions.at(-1)!.at);
  await expect(page.locator("[data-lead]")).toHaveText("Ghost leads by 52");
  await page.reload();
  await expect(ghostsCards(page)).toHaveAttribute("data-home", "52");
  await expect(page.locator("[data-card]")).toHaveCount(52);
});

test("a beaten ghost shows its game, and the win is a challenge in turn @full", async ({
  page,
  browser,
}) => {
  await startRace(page);
  await expectAccessible(page);
  await winGame(page);
  await expect(page.getByRole("dialog")).toContainText("You beat the ghost by");
  await expect(page.getByRole("link", { name: "Watch its game" })).toHaveAttribute(
    "href",
    /replay\/shared#/,
  );
  await settle(page);
  await expectAccessible(page);
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window["sent"] = text)));
  await button(page, "Beat my game").click();
  const link = (await page.evaluate(() => window["sent"])).split("\n").at(-1);
  const ownBest = await page.getByRole("link", { name: "Race your best" }).getAttribute("href");

  await button(page, "Play again").click();
  await expect(ghostsCards(page)).toHaveAttribute("data-home", "0");
  await page.goto(ownBest!);
  await expect(page.getByRole("heading", { name: "The game to beat Your game" })).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expectAccessible(friend);
  await button(friend, "Start the race").click();
  await expect(table(friend)).toBeVisible();
  await expect(friend).toHaveURL(/\/deal\/1\?/);
  await friend.close();
});

test("a game of an open daily is no ghost @full", async ({ page, baseURL }) => {
  await page.goto(`/ghost/shared#${await packLog(wonLog(dailyOf(await todaysDaily(baseURL!))))}`);
  await expect(page.getByRole("status")).toContainText("board");
  await expect(button(page, "Start the race")).toHaveCount(0);
});
