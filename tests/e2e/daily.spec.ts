import { expect, test } from "@playwright/test";
import { POSITIONS } from "@/lib/solver/budget";
import {
  button,
  clickMove,
  dragMove,
  figure,
  openTable,
  playWinningLine,
  readFigure,
  readPosition,
  table,
  touchMove,
  winGame,
} from "@/tests/support/table";
import { boardLink } from "@/tests/support/boards";
import { startServer } from "@/tests/support/server";

test("two newcomers win the daily, by mouse and by touch, and meet on the board @full", async ({
  browser,
}) => {
  const server = await startServer();
  try {
    const desktop = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
    await desktop.goto("/");
    await expect(desktop.getByText(/(Easy|Medium|Hard) · par \d+/)).toBeVisible();
    await desktop.keyboard.press("x");
    await expect(table(desktop)).toHaveAttribute("data-status", "ready");
    let turn = 0;
    await winGame(desktop, {
      mover: (...move) => (turn++ % 2 ? clickMove : dragMove)(...move),
      maxPositions: POSITIONS.daily.ahead,
    });
    await expect(desktop.getByRole("dialog", { name: "You won!" })).toContainText("New best");
    await expect(desktop.getByRole("dialog")).toContainText("A perfect game");
    await desktop.evaluate(
      () => (navigator.share = async ({ text }) => void (window["sent"] = text)),
    );
    await button(desktop, "Share").click();
    expect(await desktop.evaluate(() => window["sent"])).toMatch(
      /⭐\nA perfect game.*\n.*\n🔥 1-day streak\n.*\?r=\w{8}$/,
    );

    const phone = await browser.newPage({
      baseURL: server.url,
      serviceWorkers: "block",
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    await phone.goto("/");
    // The splash before it has the same heading.
    await expect(phone.getByText(/par \d+/)).toBeVisible();
    await phone.getByRole("heading", { name: "Faceup" }).tap();
    await expect(table(phone)).toBeVisible();
    await winGame(phone, { mover: touchMove });
    await expect(phone.getByRole("dialog")).toContainText(/of 2/);

    const scores = [];
    for (const page of [desktop, phone]) {
      const shown = await page.locator('[data-result="score"]').innerText();
      const stored = await (await page.request.get(`/api/daily/${await today(page)}/me`)).json();
      expect(stored).toMatchObject({ ranked: true, score: Number(shown.replace(",", "")) });
      scores.push({ name: stored.name, shown });
    }
    await phone.getByRole("link", { name: "Leaderboard" }).tap();
    for (const { name, shown } of scores) {
      await expect(phone.getByRole("row").filter({ hasText: name }).first()).toContainText(shown);
    }
    const winner = phone.getByRole("row").filter({ hasText: scores[0].name }).first();
    await expect(winner.getByRole("img", { name: "Perfect game" })).toBeVisible();

    await desktop.goto("/stats");
    await expect(desktop.getByRole("link", { name: /, a perfect game$/ })).toBeVisible();
    await expect(desktop.getByRole("img", { name: "Perfect game" })).toBeVisible();
    await desktop.goto("/");
    await expect(desktop.getByText(`Your best: ${scores[0].shown}`)).toBeVisible();
    await button(desktop, "Play it again, unranked").click();
    await expect(desktop.getByText("Practice, unranked")).toBeVisible();
    await Promise.all([desktop.close(), phone.close()]);
  } finally {
    await server.stop();
  }
});

async function today(page) {
  return (await (await page.request.get("/api/daily")).json()).date;
}

test("switching games shelves the daily; Restart and End ask first @full", async ({ page }) => {
  await openTable(page, "/daily");
  const deal = await readPosition(page);
  await button(page, "Practice").click();
  await expect(page).toHaveURL(/\/deal\/\d+/);
  await page.keyboard.press("1");
  await expect(page.getByRole("heading", { name: /^Daily/ })).toBeVisible();

  await playWinningLine(page, { limit: 6 });
  await expect(button(page, "Practice")).toBeHidden();
  const [reached, moves] = [await readPosition(page), await readFigure(page, "moves")];
  await page.keyboard.press("n");
  await expect(page).toHaveURL(/\/deal\/\d+/);
  await button(page, "Games").click();
  await button(page, /Today’s daily.*In progress/).click();
  await expect(figure(page, "moves")).toHaveText(moves);
  expect(await readPosition(page)).toEqual(reached);

  await button(page, "End").click();
  await button(page, "Keep playing").click();
  await page.keyboard.press("r");
  expect(await readPosition(page)).toEqual(reached);
  await button(page, "Restart").click();
  expect(await readPosition(page)).toEqual(deal);
  await expect(figure(page, "moves")).toHaveText(moves);

  await button(page, "End").click();
  await button(page, "End game").click();
  await expect(table(page)).toHaveAttribute("data-status", "ended");
  await expect(page.getByRole("dialog")).toContainText("Only wins are ranked");
});

test("an open daily cannot be rehearsed through a link to its board", async ({ page }) => {
  const { board } = await (await page.request.get("/api/daily")).json();
  await page.goto(boardLink(board));
  await expect(page.getByRole("dialog", { name: "That is from an open daily" })).toBeVisible();
});

test("a day that has no deal says so", async ({ page }) => {
  await page.goto("/daily/2999-01-01");
  await expect(page.getByRole("dialog", { name: "No daily for that day" })).toBeVisible();
});
