import { expect, type Locator, type Page, test } from "@playwright/test";
import { playLink } from "@/lib/client/review/positionLink";
import { sketch } from "@/tests/support/games";
import { plugInController } from "@/tests/support/controller";
import { button, figure, openTable, playMoves, table } from "@/tests/support/table";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const ALMOST_WON = playLink(sketch({ columns: ["KS"], home: [13, 13, 13, 12] }))!;
const result = (page: Page) => page.getByRole("dialog", { name: "You won!" });

/** Animations, which time both the celebration and the wait for a still hand, go only by `pass`. */
async function holdAnimations(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const pass = (ms: number) =>
    page.evaluate((ms) => {
      for (const each of document.getAnimations()) each.currentTime = Number(each.currentTime) + ms;
    }, ms);
  return { browser, pass };
}

async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function winAndCelebrate(page: Page) {
  await expect(table(page)).toHaveAttribute("data-status", "ready");
  await page.keyboard.press("f");
  await expect(table(page)).toHaveAttribute("data-status", "won");
  await expect(result(page)).toBeHidden();
}

/** By way of "Play again", which would not be there if anything else had been pressed. */
async function expectResultUntouched(page: Page, pass: (ms: number) => Promise<void>) {
  await expect(result(page)).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await pass(400);
  await button(page, "Play again").tap();
  await expect(page).toHaveURL(/board=/);
}

test("taps during the celebration only skip it, however they come @full", async ({ page }) => {
  await openTable(page, ALMOST_WON);
  const { browser, pass } = await holdAnimations(page);
  await winAndCelebrate(page);
  const more = await middleOf(button(page, "Menu"));
  await page.touchscreen.tap(more.x, more.y);
  const { x, y } = await middleOf(button(page, "New deal"));
  await expectResultUntouched(page, pass);

  await winAndCelebrate(page);
  for (let tap = 0; tap < 4; tap++) {
    await page.touchscreen.tap(x, y);
    await pass(300);
  }
  await expectResultUntouched(page, pass);

  await winAndCelebrate(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expect(result(page)).toBeVisible();
  await pass(450);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectResultUntouched(page, pass);
});

test("so do keys and controller buttons, pressed twice or held @full", async ({ page }) => {
  const press = await plugInController(page);
  await openTable(page, ALMOST_WON);
  const { pass } = await holdAnimations(page);
  const { keyboard } = page;
  const keys = async (...names: string[]) => {
    for (const name of names) await keyboard.press(name);
  };
  for (const input of [
    () => keys("Enter", "Enter"),
    () => keys("Space", "Space"),
    () => keys("Escape"),
    () => keys("n"),
    () => press("pick", "pick", "b"),
    async () => {
      await keyboard.down("Enter");
      await expect(result(page)).toBeVisible();
      await pass(500);
      await keyboard.down("Enter");
      await keyboard.up("Enter");
    },
  ]) {
    await winAndCelebrate(page);
    await input();
    await expectResultUntouched(page, pass);
  }
});

test("a banner, advice and a question are not pressed as they appear @full", async ({ page }) => {
  await openTable(page, "/deal/1");
  await playMoves(page, "2c 3a 5d");
  const { pass } = await holdAnimations(page);
  await page.getByRole("textbox").fill("6b");
  await page.getByRole("textbox").press("Enter");
  await page.getByRole("textbox").blur();
  const tapAtOnce = async (target: Locator) => {
    const { x, y } = await middleOf(target);
    await page.touchscreen.tap(x, y);
  };
  await tapAtOnce(page.getByRole("alert").getByRole("button", { name: "New deal" }));

  await button(page, "Hint").tap();
  await tapAtOnce(button(page, /^Undo \d moves?$/));
  await page.keyboard.press("Space");
  await pass(400);
  await button(page, "Keep playing").tap();

  await button(page, "Menu").tap();
  await expect(button(page, "Settings")).toBeVisible();
  await pass(400);
  await button(page, "End game").tap();
  await expect(button(page, "Keep playing")).toBeVisible();
  await tapAtOnce(button(page, "End game"));
  await pass(400);
  await button(page, "Keep playing").tap();
  await expect(table(page)).toHaveAttribute("data-status", "playing");
  await expect(figure(page, "moves")).toHaveText("4");
});
