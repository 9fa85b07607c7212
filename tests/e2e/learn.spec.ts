import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { afterMove } from "@/lib/engine/moves";
import { formatHistory } from "@/lib/game/historyFile";
import { NO_PAR } from "@/lib/game/par";
import { LESSONS } from "@/lib/learn/lessons";
import { distinctMoves } from "@/lib/solver/choices";
import { solve } from "@/lib/solver/solve";
import {
  createAccount,
  expectSynced,
  newName,
  openAccount,
  signIn,
} from "@/tests/support/accountPage";
import { expectAccessible } from "@/tests/support/axe";
import { plugInController } from "@/tests/support/controller";
import { coach, finishExercise, LOSING_MOVES, LOST_GAME } from "@/tests/support/learning";
import {
  button,
  figure,
  makeMove,
  openTable,
  playMoves,
  presetSettings,
  readPosition,
  settle,
  table,
  touchMove,
  winGame,
} from "@/tests/support/table";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: "reduce" },
});

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function importFile(page: Page, text: string) {
  await page.goto("/stats");
  await expect(button(page, "Import")).toBeVisible();
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText(/Added \d/)).toBeVisible();
}

async function makeLosingMove(page: Page) {
  const position = await readPosition(page);
  const loses = (move) => solve(afterMove(position, move)).verdict === "unwinnable";
  await makeMove(page, position, distinctMoves(position).find(loses), touchMove);
  await expect(coach(page)).toHaveAttribute("data-verdict", "missed");
}

for (const [names, tag] of [
  [["basics"], ""],
  [Object.keys(LESSONS), " and all technique @full"],
]) {
  test(`a newcomer gets to a won Easy deal through the basics${tag}`, async ({ page }) => {
    await page.goto("/");
    await link(page, "Learn to play").tap();
    await expect(coach(page)).toContainText("foundation");
    await playMoves(page, "1a");
    await expect(coach(page)).toContainText("Eight of clubs to a cell? A foundation starts");
    await expectAccessible(page);
    await button(page, "Try again").tap();

    for (const name of names) {
      const { steps } = LESSONS[name];
      for (const index of steps.keys()) {
        await expect(page.getByText(`Step ${index + 1} of ${steps.length}`)).toBeVisible();
        await finishExercise(page, steps[index]);
        if (index < steps.length - 1) await button(page, "Next").tap();
      }
      await link(page, name === names.at(-1) ? "Play an Easy deal" : "Next lesson").tap();
    }
    await expect(page).toHaveURL(/deal\/\d+/);
    await expect(figure(page, "score")).toHaveText("0");
    await winGame(page, { mover: touchMove });
    await page.goto("/learn");
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(names.length);
    await page.goto("/stats");
    await expect(page.getByText("Won 1 of 1")).toBeVisible();
  });
}

test("somebody who knows the game says so once", async ({ page }) => {
  await page.goto("/");
  await button(page, "I know FreeCell").tap();
  await expect(link(page, "Learn to play")).toBeHidden();
  await page.reload();
  await expect(button(page, "Deal a practice game")).toBeVisible();
  await expect(link(page, "Learn to play")).toBeHidden();
});

test("a lesson is played by keyboard, by typed moves and by controller", async ({ page }) => {
  const press = await plugInController(page);
  await openTable(page, "/learn/basics");
  await page.keyboard.press("Enter");
  await expect(button(page, "Try again")).toBeFocused();
  await settle(page);
  await page.keyboard.press("Enter");
  await expect(coach(page)).toHaveAttribute("data-verdict", "open");
  for (const move of ["5h", "6h"]) {
    await page.getByRole("textbox").fill(move);
    await page.keyboard.press("Enter");
  }
  await expect(button(page, "Next")).toBeFocused();
  await settle(page);
  await press("pick");
  await expect(page.getByText("Step 2 of 6")).toBeVisible();
});

test("a hint says what its move is for, and a losing move is warned of", async ({ page }) => {
  await presetSettings(page, { warnings: true });
  await openTable(page, "/deal/1");
  await button(page, "Hint").tap();
  await expect(page.locator("[data-status-line]")).toHaveText(
    /^(Frees|Empties|Makes way|Lets|Digs) /,
  );
  await openTable(page, "/deal/31");
  await playMoves(page, LOSING_MOVES);
  await expect(page.getByRole("dialog", { name: "That move loses the game" })).toBeVisible();
  await button(page, "Take it back").tap();
  await expect(page.locator("[data-light=hint]").first()).toBeVisible();
  expect(solve(await readPosition(page)).verdict).toBe("winnable");
});

test("puzzles move the rating, are shared by a link, and travel in an export @full", async ({
  page,
  browser,
  baseURL,
}) => {
  await openTable(page, "/puzzles/win-in");
  const goal = Number(await table(page).getAttribute("data-goal"));
  const start = await readPosition(page);
  expect(solve(start, { shortest: true })).toMatchObject({ moves: goal, proven: true });
  await expect(button(page, "Undo")).toHaveCount(0);
  await finishExercise(page);
  await expect(figure(page, "rating")).not.toHaveText("700");
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window["sent"] = text)));
  await button(page, "Share").tap();
  const shared = await page.evaluate(() => window["sent"]);
  await button(page, "Next puzzle").tap();
  await expect(coach(page)).toHaveAttribute("data-verdict", "open");
  expect(await readPosition(page)).not.toEqual(start);

  await openTable(page, "/puzzles/tight-spot");
  await makeLosingMove(page);
  await expect(coach(page)).toContainText(/loses. After it, .* can never go up.* still won/);
  await expect(page.getByText(/^−\d+$/)).toBeVisible();
  const rating = await figure(page, "rating").innerText();
  await button(page, "Try again").tap();
  await finishExercise(page);

  await page.goto("/stats");
  await expect(page.getByText("appear here after")).toBeVisible();
  const downloading = page.waitForEvent("download");
  await button(page, "Export").tap();
  const file = readFileSync(await (await downloading).path(), "utf8");
  expect(JSON.parse(file)).toMatchObject({ games: [], attempts: [{}, {}] });

  const other = await (await browser.newContext({ baseURL })).newPage();
  await importFile(other, file);
  await other.goto("/puzzles");
  await expect(figure(other, "rating")).toHaveText(rating);
  await expect(other.getByRole("img", { name: /over 2 puzzles/ })).toBeVisible();
  await expectAccessible(other);
  await openTable(other, shared);
  await expect(table(other)).toHaveAttribute("data-goal", String(goal));
  expect(await readPosition(other)).toEqual(start);
  await other.goto("/puzzles/win-in?board=KS+XX");
  await expect(other.getByText(/XX/)).toBeVisible();
  await other.context().close();
});

test("a lost game becomes a puzzle, and a missed one returns days later @full", async ({
  page,
}) => {
  await importFile(page, formatHistory([{ log: LOST_GAME, ...NO_PAR }]).join(""));
  await openTable(page, "/puzzles/mine");
  await expect(coach(page)).toContainText("Your next move lost this game");
  const start = await readPosition(page);
  await makeLosingMove(page);
  await button(page, "Skip").tap();
  await expect(page.getByRole("heading", { name: "No new puzzle from your games" })).toBeVisible();

  await page.goto("/stats");
  const downloading = page.waitForEvent("download");
  await button(page, "Export").tap();
  const file = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  file.attempts[0].at = new Date(Date.now() - 4 * 86_400_000).toISOString();
  const later = await page
    .context()
    .browser()
    .newPage({ baseURL: page.url(), serviceWorkers: "block" });
  await importFile(later, JSON.stringify(file));
  await later.goto("/puzzles");
  await link(later, /1 is back for another try/).click();
  await expect(table(later)).toBeVisible();
  expect(await readPosition(later)).toEqual(start);
  await later.close();
});

test("progress follows an account, and leaves the device with it @full", async ({
  page,
  context,
  browser,
}) => {
  const [name, phone] = [newName(), await browser.newContext()];
  await createAccount(await openAccount(context), name);
  await openTable(page, "/puzzles/tight-spot");
  const sent = context.waitForEvent(
    "response",
    (answer) => /attempts/.test(answer.url()) && answer.request().method() === "POST",
  );
  await makeLosingMove(page);
  await sent;
  await expect(figure(page, "rating")).not.toHaveText("700");
  const rating = await figure(page, "rating").innerText();

  const account = await openAccount(phone);
  await signIn(account, name);
  await expectSynced(account, 0);
  const puzzles = await phone.newPage();
  await puzzles.goto("/puzzles");
  await expect(puzzles.getByText("0 of 1 solved")).toBeVisible();
  await expect(figure(puzzles, "rating")).toHaveText(rating);
  await button(account, "Sign out").click();
  await expect(figure(puzzles, "rating")).toHaveText("700");
  await phone.close();
});
