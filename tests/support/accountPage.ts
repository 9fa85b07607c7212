import { type BrowserContext, expect, type Page } from "@playwright/test";
import { historyOf, openDevice } from "./device";
import { button } from "./table";

export const PASSWORD = "red six on black seven";

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** One that no other test on the shared server has. */
export const newName = () => `Player ${Date.now()}`;

export async function openAccount(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto("/account");
  return page;
}

/** Reads the code from its dialog, and closes it. */
export async function keepRecoveryCode(page: Page) {
  const code = await page
    .getByRole("dialog", { name: "Your recovery code" })
    .locator("code")
    .innerText();
  await button(page, "I have kept it").click();
  return code;
}

export async function createAccount(page: Page, name: string) {
  await field(page, "I am new").check();
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
  return keepRecoveryCode(page);
}

export async function signIn(page: Page, name: string, password = PASSWORD) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(password);
  await page.keyboard.press("Enter");
}

export function expectSynced(page: Page, games: number) {
  return expect(page.getByText(`Up to date. Your account holds ${games} finished`)).toBeVisible();
}

export async function gameIds(context: BrowserContext) {
  const tab = await openDevice(context);
  const ids = (await historyOf(tab)).map(({ id }) => id);
  await tab.close();
  return ids.sort();
}
