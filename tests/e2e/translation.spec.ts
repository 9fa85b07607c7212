import { expect, type Locator, test } from "@playwright/test";
import { packLog } from "@/lib/client/review/replayLink";
import { createAccount, newName } from "@/tests/support/accountPage";
import { expectAccessible } from "@/tests/support/axe";
import { act, newGame } from "@/tests/support/games";
import {
  button,
  card,
  figure,
  openTable,
  passTime,
  playMoves,
  presetSettings,
} from "@/tests/support/table";
import {
  expectNoTextAtRisk,
  openTranslated,
  translateAsChromeDoes,
} from "@/tests/support/translation";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectUntranslated(text: Locator) {
  await expect(text.first()).toBeVisible();
  expect(await text.evaluateAll((all: HTMLElement[]) => all.some((each) => each.translate))).toBe(
    false,
  );
}

test("a translated game goes on counting, and keeps its ranks @full", async ({ page }) => {
  await openTranslated(page, "/deal/1", "4 free");
  await playMoves(page, "1a 2b");
  await passTime(page, 600_000);
  await expect(figure(page, "time")).toHaveText(/^10:/);
  await expect(figure(page, "moves")).toHaveText("2");
  await expect(page.locator("[data-status-line] font").first()).toHaveText(/^2 free/);
  await expectUntranslated(page.locator(".card-index"));
  for (const names of [[/^Games/], ["Menu", "Settings"], ["Menu", "Pause"], ["End", "End game"]]) {
    for (const name of names) await button(page, name).click();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
  }
  await expectNoTextAtRisk(page);
});

test("a translated replay can be reviewed, and keeps its notation @full", async ({ page }) => {
  const { log } = act(newGame(), "3a 32 7b end");
  await openTranslated(page, `/replay/shared#${await packLog(log)}`, "Review this game");
  await button(page, "Review this game").click();
  await expect(button(page, "Search deeper")).toBeVisible();
  await button(page, "Best line").click();
  await page.keyboard.press("ArrowRight");
  await expect(figure(page, "Moves")).toHaveText(/^1 of/);
  await expectUntranslated(page.getByRole("list", { name: "Moves" }).getByRole("button"));
  await expectNoTextAtRisk(page);
});

test("the other pages bear translation, and keep names and quoted cards @full", async ({
  page,
}) => {
  const name = newName();
  await openTranslated(page, "/account", "I am new");
  await createAccount(page, name);
  await expectUntranslated(page.getByText(name, { exact: true }));
  await expectNoTextAtRisk(page);

  await openTranslated(page, "/solver", "Open a file");
  await page.getByRole("textbox").fill("#1\n3a 12");
  await button(page, "Solve").click();
  await expectUntranslated(page.getByRole("alert").getByText("12", { exact: true }));
  await expectNoTextAtRisk(page);

  for (const [url, ready] of [
    ["/", /par \d+/],
    ["/leaderboard", "Open until"],
    ["/stats", "Keep your games"],
    ["/league", "Create league"],
    ["/race", "New race"],
    ["/learn", "Technique"],
    ["/puzzles", "Your rating"],
    ["/help", "How to play"],
  ] as const) {
    await openTranslated(page, url, ready);
    await expectNoTextAtRisk(page);
  }
  const notation = page.getByText("3a, 38, 3h");
  await page.locator("details", { has: notation }).first().locator("summary").first().click();
  await expectUntranslated(notation);
});

test("a page that is translated before its scripts arrive starts, in its theme", async ({
  page,
}) => {
  await presetSettings(page, { theme: "dark" });
  let resolve = () => {};
  const translated = new Promise<void>((done) => (resolve = done));
  await page.route("**/*.js", (route) => translated.then(() => route.continue()));
  await page.goto("/solver", { waitUntil: "commit" });
  await button(page, "Solve").waitFor();
  await page.evaluate(translateAsChromeDoes);
  resolve();
  await page.waitForFunction(() => Object.keys(document.querySelector("textarea") ?? {}).length);
  await page.getByRole("textbox").fill("1");
  await button(page, "Solve").click();
  await expect(page.locator(".card-table")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a crash gets our own page, with no connection, and loses no move or time", async ({
  page,
  context,
}) => {
  await page.clock.install();
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error("A fault in a view");
    };
  });
  await button(page, "Menu").click();
  await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
  await expectAccessible(page);
  await page.clock.fastForward("30:00");
  await context.setOffline(false);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(card(page, "6S")).toHaveAttribute("data-in", "a");
  await expect(figure(page, "time")).toHaveText(/^\d:/);
});
