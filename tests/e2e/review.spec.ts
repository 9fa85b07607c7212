import { expect, type Page, test } from "@playwright/test";
import { packLog } from "@/lib/client/review/replayLink";
import { numberedDeal } from "@/lib/engine/deal";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import type { GameLog } from "@/lib/game/log";
import { gameTimeline } from "@/lib/game/timeline";
import { formatBoard } from "@/lib/notation/boardText";
import { expectAccessible } from "@/tests/support/axe";
import { dailyOf, wonLog } from "@/tests/support/finishedLogs";
import { act, newGame } from "@/tests/support/games";
import { LOST_GAME as LOST } from "@/tests/support/learning";
import { startServerAt, submitAsStranger, todaysDaily } from "@/tests/support/serverAt";
import { button, figure, readPosition, table, winGame } from "@/tests/support/table";

const BOARD = formatBoard(numberedDeal(1, STANDARD_RULES));

const share = async (log: GameLog, query = "") => `/replay/shared${query}#${await packLog(log)}`;
const shownBoard = async (page: Page) => formatBoard(await readPosition(page));
const slider = (page: Page) => page.getByRole("slider");
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

async function paste(page: Page, text: string) {
  await page.getByLabel("Deal number, position or solution").fill(text);
  await button(page, "Solve").click();
}

async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a review names the move that lost, shows a better one, and offers another try", async ({
  page,
}) => {
  const before = unwrap(gameTimeline(LOST))[17 - 1]!.state.position;
  await page.goto(await share(LOST, "?review"));
  await page.getByRole("button", { name: /Move 17 lost the game/ }).click();
  await expect(page.getByText(/^Better: /)).toBeVisible();
  expect(await shownBoard(page)).toBe(formatBoard(before));
  await expect(page.getByText("winnable until move 17")).toBeVisible();
  await expect(page.locator("[data-keep-in-view]").first()).toContainText(
    /can never go up.* still won. (It was|They were|Among)/,
  );
  await expectAccessibleInBothThemes(page);

  await button(page, "Best line").click();
  await page.keyboard.press("End");
  await expect(page.getByText("Won", { exact: true })).toBeVisible();
  await button(page, "Back to the game").click();
  await page.getByRole("link", { name: "Try again from here" }).click();
  await expect(table(page)).toHaveAttribute("data-status", "ready");
  expect(await shownBoard(page)).toBe(formatBoard(before));
});

test("on a phone, a review opens on the move that lost, with its verdict in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(await share(LOST, "?review"));
  const retry = page.getByRole("link", { name: "Try again from here" });
  for (const part of [
    heading(page, "Move 17 lost the game"),
    retry,
    page.locator(".card-table"),
    slider(page),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await retry.click();
  await expect(table(page)).toHaveAttribute("data-status", "ready");
  expect(await shownBoard(page)).toBe(
    formatBoard(unwrap(gameTimeline(LOST))[17 - 1].state.position),
  );
});

test("a review can be cancelled and resumed @full", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.goto(await share(LOST));
  await expect(slider(page)).toBeVisible();
  // Holding back the solver's code keeps the review running for as long as the test needs.
  await page.context().route("**/*.js*", (route) => released.then(() => route.continue()));
  await button(page, "Review this game").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  release();
  await button(page, "Resume").click();
  await expect(button(page, "Search deeper")).toBeVisible();
});

test("a replay steps, scrubs both ways, and plays by its own clock", async ({ page }) => {
  const { log } = act(newGame(), "3a 32 undo hint redo 7b end");
  const boards = unwrap(gameTimeline(log)).map(({ state }) => formatBoard(state.position));
  await page.clock.install();
  await page.goto(await share(log));
  for (const index of [6, 2, 3, 7, 0]) {
    await slider(page).fill(String(index));
    expect(await shownBoard(page)).toBe(boards[index]);
  }
  await slider(page).blur();
  for (const [key, index] of [
    ["End", 7],
    ["ArrowLeft", 6],
    ["Home", 0],
    ["ArrowRight", 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(slider(page)).toHaveValue(String(index));
  }

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(900);
  await expect(slider(page)).toHaveValue("1");
  await page.clock.runFor(100);
  await expect(slider(page)).toHaveValue("2");
  await page.getByRole("radio", { name: "4×" }).check();
  await page.clock.runFor(250);
  await expect(slider(page)).toHaveValue("3");
});

test("until its board closes, a daily shows a player their own game, and no better line @full", async ({
  page,
  baseURL,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const daily = await todaysDaily(baseURL!);
  const inPlay = formatBoard(act(newGame(dailyOf(daily)), "1a 2b 3c").state.position);
  const addresses = [
    `/solver?board=${encodeURIComponent(inPlay)}`,
    `/replay/par?daily=${daily.date}`,
    await share(wonLog({ deal: { board: daily.board } })),
  ];
  async function expectLocked() {
    for (const url of addresses) {
      await page.goto(url);
      await expect(page.getByText(/its board is still open.*when it closes, on \w/)).toBeVisible();
      await expect(page.locator("[data-card]")).toHaveCount(0);
    }
  }
  await expectLocked();

  await page.getByRole("link", { name: "Play the daily" }).click();
  await expect(table(page)).toBeVisible();
  const sent = page.waitForResponse(/\/results$/, { timeout: 0 });
  await winGame(page);
  const { score, moves } = await (await sent).json();
  await expect(page.getByText(/locked for your friends until \w/)).toBeVisible();
  await button(page, "Share replay").click();
  await expect(button(page, "Copied")).toBeVisible();
  const ownLink = await page.evaluate(() => navigator.clipboard.readText());

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/^Winnable here/)).toBeVisible();
  await expect(page.getByText("the review only judges your moves")).toBeVisible();
  await expect(page.getByText(/Best line|Show better|Watch the par|in the solver/)).toHaveCount(0);
  await button(page, "To the end").click();
  await expect(figure(page, "Score")).toHaveText(score.toLocaleString("en-US"));
  await expect(figure(page, "Moves")).toHaveText(String(moves));

  await page.goto(ownLink);
  await expect(page.getByText(`Won: ${score.toLocaleString("en-US")} points`)).toBeVisible();
  await expectLocked();
});

test("a closed board's replays and par line are open to all @full", async ({ page }) => {
  const server = await startServerAt("2026-03-10T12:00:00Z");
  try {
    const daily = await todaysDaily(server.url);
    const log = wonLog(dailyOf(daily));
    await submitAsStranger(server.url, daily.date, log, "Zoë");
    await page.goto(`${server.url}/replay/${log.id}`);
    await expect(page.getByText("is not public")).toBeVisible();

    await server.restartAt("2026-03-13T12:00:00Z");
    const board = await page.request.get(`${server.url}/api/daily/${daily.date}/leaderboard`);
    const [{ replay, score, moves }] = (await board.json()).entries;
    await page.goto(`${server.url}/replay/${replay}`);
    await expect(page.getByText(/Zoë.*rank 1/)).toContainText(
      `${score.toLocaleString("en-US")} points, ${moves} moves`,
    );
    await page.getByRole("link", { name: "Watch the par line" }).click();
    await expect(heading(page, `A win in ${daily.par} moves`)).toBeVisible();
  } finally {
    await server.stop();
  }
});

test("a numbered deal has a par line, and a bad address says what is wrong @full", async ({
  page,
}) => {
  await page.goto("/replay/par?deal=1&cells=3");
  await expect(heading(page, /^A win in \d+ moves/)).toBeVisible();
  await page.goto("/replay/shared#1.abc");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("damaged or cut short");
  // Only the fragment changes, so no page loads.
  await page.goto(await share({ ...LOST, actions: [{ at: 0, do: "undo" }] }));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("There is no move to undo");
});

test("the solver names what is wrong with a paste, and keeps the text", async ({ page }) => {
  await page.goto("/solver");
  for (const [text, cause] of [
    ["", "nothing to read"],
    [BOARD.replace(" 2H", ""), "The two of hearts is missing. Line 3 has 6 cards"],
    [BOARD.replace("2H", "JD"), "Line 3: the jack of diamonds is already on line 1"],
    ["#1\n3a 32 3a", "Move 3 (3a) on line 2: Cell a is taken"],
  ]) {
    await paste(page, text!);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(cause!);
    await expect(page.getByRole("textbox")).toHaveValue(text!);
  }
  await paste(page, "#11982");
  await expect(heading(page, "Cannot be won")).toBeVisible();
});

test("the solver says what it filled in, and asks which of two layouts is meant @full", async ({
  page,
}) => {
  const board = formatBoard(numberedDeal(5_000_000, STANDARD_RULES));
  await page.goto("/solver");
  await paste(page, board.replaceAll("\n", " ").replace("AS", "??"));
  await expect(page.getByText("filled in as the ace of spades")).toBeVisible();
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await expectAccessibleInBothThemes(page);

  await page.getByRole("button", { name: "Row after row" }).click();
  await expect(page.locator("[data-card]")).toHaveCount(52);
  expect(await shownBoard(page)).not.toBe(board);
  await button(page, "Change").click();
  await page.getByRole("button", { name: "Column after column" }).click();
  await expect(heading(page, /^Winnable in/)).toBeVisible();
  expect(await shownBoard(page)).toBe(board);
});

test("a dropped file is solved, and its copied moves read back as a win @full", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/solver");
  await paste(page, "");
  const bytes = [
    ...Buffer.from(`\uFEFF${BOARD.replaceAll("T", "10").replaceAll("\n", "\r\n")}`, "utf16le"),
  ];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "board.txt"));
    return transfer;
  }, bytes);
  await page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  const count = /\d+/.exec(await heading(page, /^Winnable in/).innerText())![0];
  expect(await shownBoard(page)).toBe(BOARD);
  await expectAccessibleInBothThemes(page);

  await button(page, "Copy moves").click();
  await expect(button(page, "Copied")).toBeVisible();
  await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(heading(page, `These moves win, in ${count} moves`)).toBeVisible();
});
