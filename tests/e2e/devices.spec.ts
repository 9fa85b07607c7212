import { type Browser, expect, type Page, test } from "@playwright/test";
import {
  createAccount,
  expectSynced,
  newName,
  openAccount,
  signIn,
} from "@/tests/support/accountPage";
import { expectAccessible } from "@/tests/support/axe";
import {
  button,
  figure,
  openTable,
  passTime,
  playMoves,
  readPosition,
  settle,
} from "@/tests/support/table";

async function twoDevices(browser: Browser) {
  const name = newName();
  const phone = await openAccount(
    await browser.newContext({ viewport: { width: 390, height: 844 } }),
  );
  await createAccount(phone, name);
  await expectSynced(phone, 0);
  const laptop = await openAccount(await browser.newContext());
  await signIn(laptop, name);
  await expectSynced(laptop, 0);
  return { phone, laptop };
}

/** Waits until the account has taken the game that the moves make. */
async function playAndSend(page: Page, moves: string) {
  await playMoves(page, moves);
  await expect
    .poll(async () => (await page.request.get("/api/account/export")).text())
    .toContain(moves.slice(-2) + '\\"');
}

test("a daily goes from the phone to the laptop, and where both moved on the player chooses @full", async ({
  browser,
}) => {
  const { phone, laptop } = await twoDevices(browser);
  await openTable(phone, "/daily");
  await playMoves(phone, "1a");
  await passTime(phone, 120_000);
  await playAndSend(phone, "2b");

  await openTable(laptop, "/daily");
  await expect(figure(laptop, "moves")).toHaveText("2");
  await expect(figure(laptop, "time")).toHaveText(/^2:/);
  expect(await readPosition(laptop)).toEqual(await readPosition(phone));

  await laptop.context().setOffline(true);
  await playMoves(laptop, "3c");
  await playAndSend(phone, "4c");
  const chosen = await readPosition(phone);
  await laptop.context().setOffline(false);
  const choice = laptop.getByRole("dialog", { name: "Which one goes on?" });
  await expect(choice).toContainText("Goes on at 4 moves");
  await settle(laptop);
  await expectAccessible(laptop);
  await choice.getByRole("button", { name: "Go on with this one" }).last().click();
  await expect(figure(laptop, "moves")).toHaveText("4");
  await expect.poll(() => readPosition(laptop)).toEqual(chosen);
  await Promise.all([phone.context().close(), laptop.context().close()]);
});

test("a way of playing follows the account, and a theme does not @full", async ({ browser }) => {
  const { phone, laptop } = await twoDevices(browser);
  await openTable(phone, "/deal/1");
  await button(phone, "Menu").click();
  await button(phone, "Settings").click();
  await settle(phone);
  await phone.getByRole("radio", { name: "Dark" }).check();
  await phone.getByLabel("Hide the clock").check();
  await expect
    .poll(async () => (await phone.request.get("/api/account/settings")).text())
    .toContain("hideClock");

  await openTable(laptop, "/deal/2");
  await expect(figure(laptop, "time")).toBeHidden();
  await expect(laptop.locator("html")).not.toHaveAttribute("data-theme", "dark");
  await Promise.all([phone.context().close(), laptop.context().close()]);
});
