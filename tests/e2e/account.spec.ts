import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import {
  createAccount,
  expectSynced,
  field,
  gameIds,
  keepRecoveryCode,
  newName,
  openAccount,
  PASSWORD,
  signIn,
} from "@/tests/support/accountPage";
import { expectAccessible } from "@/tests/support/axe";
import { openDevice, save } from "@/tests/support/device";
import { wonLog } from "@/tests/support/finishedLogs";
import { expectToFitInEveryLanguage } from "@/tests/support/everyScreen";
import { startProvider } from "@/tests/support/provider";
import { startServer } from "@/tests/support/server";
import { button } from "@/tests/support/table";

const NEW_PASSWORD = "an empty column at last";

async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test("an account is made, renamed, given a new password, downloaded and deleted @full", async ({
  context,
  browser,
  baseURL,
}) => {
  const hosts = new Set<string>();
  context.on("request", (request) => void hosts.add(new URL(request.url()).origin));
  const won = wonLog();
  await save(await openDevice(context), "practice", won);
  const page = await openAccount(context);
  await expect(field(page, "Name")).toHaveAttribute("autocomplete", "username");
  await expect(field(page, "Password")).toHaveAttribute("autocomplete", "current-password");
  await expectAccessibleInBothThemes(page);
  await createAccount(page, newName());
  await expectSynced(page, 1);
  await expectAccessibleInBothThemes(page);

  const name = newName();
  await button(page, "Rename").click();
  await field(page, "Name").fill(name);
  await button(page, "Save name").click();
  await expect(page.getByRole("heading", { name: `Signed in as ${name}` })).toBeVisible();

  const phone = await openAccount(await browser.newContext());
  await signIn(phone, name, "not the password");
  await expect(phone.getByText("The name or the password is wrong.")).toBeVisible();
  await signIn(phone, name);
  await expectSynced(phone, 1);

  await button(page, "Change password").click();
  await expect(field(page, "New password")).toHaveAttribute("autocomplete", "new-password");
  await field(page, "Current password").fill(PASSWORD);
  await field(page, "New password").fill("short");
  await button(page, "Save password").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("at least 8");
  await expectAccessibleInBothThemes(page);
  await field(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Save password").click();
  await expect(page.getByRole("dialog", { name: "Your recovery code" })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await keepRecoveryCode(page);

  await phone.goto("/help");
  await expect(phone.getByText("You have been signed out")).toBeVisible();
  expect(await gameIds(phone.context())).toEqual([won.id]);
  await phone.goto("/account");
  await button(phone, "Remove its games from this device").click();
  await expect(phone.getByText("You are signed out")).toBeVisible();
  expect(await gameIds(phone.context())).toEqual([]);
  await phone.context().close();

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const data = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  expect(data).toMatchObject({ account: { name }, games: [won] });

  await button(page, "Delete my account").click();
  await field(page, "Current password").fill(NEW_PASSWORD);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Your account has been deleted.")).toBeVisible();
  expect(await gameIds(context)).toEqual([]);
  await signIn(page, name, NEW_PASSWORD);
  await expect(page.getByText("The name or the password is wrong.")).toBeVisible();
  expect([...hosts]).toEqual([baseURL]);
});

test("the recovery code alone gets a player back in @full", async ({ context }) => {
  const [page, name] = [await openAccount(context), newName()];
  const code = await createAccount(page, name);
  await button(page, "Sign out").click();

  await button(page, "Forgot your name or password?").click();
  await field(page, "Recovery code").fill(code.toLowerCase());
  await field(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Set password and sign in").click();
  expect(await keepRecoveryCode(page)).not.toBe(code);
  await expect(page.getByRole("heading", { name: `Signed in as ${name}` })).toBeVisible();
});

test("a provider that the host switched on signs two devices in to one account @full", async ({
  browser,
}) => {
  const provider = await startProvider();
  const server = await startServer({ env: provider.settings });
  const open = () => browser.newContext({ baseURL: server.url });
  const devices = [await open(), await open()];
  try {
    for (const [index, context] of devices.entries()) {
      await save(await openDevice(context), "practice", wonLog());
      const page = await openAccount(context);
      await button(page, "Continue with Test ID").click();
      await expectSynced(page, index + 1);
      await expect(page).toHaveURL(`${server.url}/account`);
      await expect(button(page, "Set a password")).toBeVisible();
    }
    const page = await devices[0]!.newPage();
    await page.goto("/api/auth/callback/oidc?error=access_denied");
    await expect(page.getByText("The sign-in was cancelled")).toBeVisible();
  } finally {
    await Promise.all(devices.map((context) => context.close()));
    await Promise.all([server.stop(), provider.stop()]);
  }
});

test("a provider is attached to an account, opens it, and is detached @full", async ({
  browser,
}) => {
  const provider = await startProvider();
  const server = await startServer({ env: provider.settings });
  const open = async () => openAccount(await browser.newContext({ baseURL: server.url }));
  const [page, other] = [await open(), await open()];
  async function confirm(action: string) {
    await button(page, action).click();
    await page.getByRole("dialog").locator("[type=password]").fill(PASSWORD);
    await page.keyboard.press("Enter");
  }
  try {
    await createAccount(page, "Alice");
    await confirm("Attach Test ID");
    await expect(page.getByText("Test ID is attached.")).toBeVisible();
    await button(other, "Continue with Test ID").click();
    await expect(other.getByRole("heading", { name: "Signed in as Alice" })).toBeVisible();
    await expectToFitInEveryLanguage(page, 'a[href="/api/account/export"]');
    await confirm("Detach Test ID");
    await expect(page.getByText("Test ID is detached.")).toBeVisible();
    expect((await other.request.get("/api/account/games")).status()).toBe(401);
  } finally {
    await Promise.all([page.context().close(), other.context().close()]);
    await Promise.all([server.stop(), provider.stop()]);
  }
});

test("signing up offers the name that the player has on leaderboards @full", async ({
  context,
}) => {
  const { name } = await (await context.request.post("/api/player")).json();
  const page = await openAccount(context);
  await field(page, "I am new").check();
  await expect(field(page, "Name")).toHaveValue(name);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await keepRecoveryCode(page);
  await expect(page.getByText(`Signed in as ${name}`)).toBeVisible();
});
