// Safari's rules, imposed on Chromium.
import { expect, type Page, test } from "@playwright/test";
import { packLog } from "@/lib/client/review/replayLink";
import { expectAccessible } from "@/tests/support/axe";
import { act, newGame } from "@/tests/support/games";
import { button, openTable, playMoves, settle } from "@/tests/support/table";

const { log } = act(newGame(), "3a 32 end");

/** Takes a text only while a click is being handled. */
async function handOverOnlyInAClick(page: Page, { canShare }: { canShare: boolean }) {
  await page.addInitScript((canShare) => {
    async function take(text: string) {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      window["taken"] = text;
    }
    navigator.clipboard.writeText = take;
    delete Navigator.prototype.share;
    if (canShare) navigator.share = ({ text }) => take(text);
  }, canShare);
  return async (name: string) => {
    await button(page, name).click();
    return page.evaluate(() => window["taken"]);
  };
}

for (const canShare of [true, false]) {
  test(`texts are handed over within the press, ${canShare ? "with" : "without"} a share sheet`, async ({
    page,
  }) => {
    const press = await handOverOnlyInAClick(page, { canShare });
    await page.goto(`/replay/shared#${await packLog(log)}`);
    expect(await press("Share replay")).toContain("/replay/shared#1.");
    await openTable(page, "/deal/1");
    await playMoves(page, "1a");
    await page.keyboard.press("?");
    expect(await press("Copy a bug report")).toContain('"do":"1a"');
  });
}

test.describe("an app on the home screen", () => {
  const offer = (page: Page) => page.getByRole("dialog", { name: "Played here before?" });
  async function start(page: Page) {
    await page.goto("/");
    await page.getByText("no win yet").first().waitFor();
    await page.waitForLoadState("networkidle");
  }
  test.use({ viewport: { width: 390, height: 844 } });
  test.beforeEach(({ page }) => page.addInitScript(() => (navigator["standalone"] = true)));

  test("offers the way across until the games have come @full", async ({ page }) => {
    await start(page);
    await expect(offer(page).getByRole("link", { name: "Sign in" })).toHaveAttribute(
      "href",
      "/account",
    );
    await expectAccessible(page);
    await start(page);
    await offer(page).getByRole("link", { name: "Import a file" }).click();
    await expect(button(page, "Import")).toBeInViewport();
    const buffer = Buffer.from(JSON.stringify(log));
    await page.locator("[type=file]").setInputFiles({ name: "games.json", mimeType: "", buffer });
    await expect(page.getByText("Added 1 game.")).toBeVisible();
    await start(page);
    await expect(offer(page)).toBeHidden();
  });

  test("asks a new player only once @full", async ({ page }) => {
    await start(page);
    await settle(page);
    await button(page, "Start fresh").click();
    await expect(offer(page)).toBeHidden();
    await start(page);
    await expect(offer(page)).toBeHidden();
  });
});
