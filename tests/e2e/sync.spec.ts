import { type BrowserContext, expect, test } from "@playwright/test";
import type { GameLog } from "@/lib/game/log";
import {
  createAccount,
  expectSynced,
  gameIds,
  newName,
  openAccount,
  signIn,
} from "@/tests/support/accountPage";
import { expectAccessible } from "@/tests/support/axe";
import {
  addToHistory,
  dumpDatabase,
  historyOf,
  openDevice,
  save,
  savedLogs,
} from "@/tests/support/device";
import { dailyOf, longHistory, wonLog } from "@/tests/support/finishedLogs";
import { startServer } from "@/tests/support/server";
import { todaysDaily } from "@/tests/support/serverAt";
import { button, openTable, playMoves, table, winGame } from "@/tests/support/table";

const idsOf = (logs: GameLog[]) => logs.map(({ id }) => id).sort();

async function give(context: BrowserContext, logs: GameLog[]) {
  const tab = await openDevice(context);
  await addToHistory(tab, logs);
  await tab.close();
}

test("two devices with their own histories end with the union, nothing counted twice @full", async ({
  context: laptop,
  browser,
  baseURL,
}) => {
  const [phone, name, games] = [await browser.newContext(), newName(), longHistory(140)];
  await give(laptop, games.slice(0, 120));
  await give(phone, games.slice(110));
  const [laptopTab, phoneTab] = [await openDevice(laptop), await openDevice(phone)];
  const daily = await todaysDaily(baseURL!);
  await save(phoneTab, `daily:${daily.date}`, wonLog(dailyOf(daily)), daily);
  await phoneTab.evaluate(() => device.flushOutbox());

  const [onLaptop, onPhone] = [await openAccount(laptop), await openAccount(phone)];
  await createAccount(onLaptop, name);
  await expectSynced(onLaptop, 120);
  await signIn(onPhone, name);
  await expectSynced(onPhone, 141);
  await onLaptop.reload();
  await expectSynced(onLaptop, 141);

  expect(await historyOf(laptopTab)).toHaveLength(141);
  // Only the phone has heard that its daily was accepted.
  expect(await historyOf(phoneTab)).toMatchObject(await historyOf(laptopTab));
  expect(await laptopTab.evaluate(() => device.dailyStreak())).toEqual({ current: 1, longest: 1 });
  expect((await laptop.request.get(`/api/daily/${daily.date}/me`)).status()).toBe(200);

  await test.step("a browser that cleared its storage gets everything back unasked", async () => {
    await onPhone.close();
    await phoneTab.evaluate(() => (localStorage.clear(), void indexedDB.deleteDatabase("faceup")));
    await (await phone.newPage()).goto("/stats");
    await expect.poll(() => gameIds(phone)).toHaveLength(141);
  });
  await phone.close();
});

test("a daily that was won on another device is done here, and goes on as practice @full", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const [other, name] = [await browser.newContext(), newName()];
  const account = await openAccount(context);
  await createAccount(account, name);
  await expectSynced(account, 0);
  await account.close();
  await openTable(page, "/daily");
  await page.keyboard.press("h");
  await expect(table(page)).toHaveAttribute("data-status", "playing");
  await page.goto("about:blank");

  const onOther = await openAccount(other);
  await signIn(onOther, name);
  await expectSynced(onOther, 0);
  const [daily, tab] = [await todaysDaily(baseURL!), await openDevice(other)];
  await save(tab, `daily:${daily.date}`, wonLog(dailyOf(daily)), daily);
  await tab.evaluate(() => device.flushOutbox());
  await other.close();

  await page.goto("/");
  const dialog = page.getByRole("dialog", { name: "This daily is done" });
  await expect(dialog).toContainText(/Rank \d+ of/);
  await expectAccessible(page);
  await button(page, "Go on with it as practice").click();
  await expect(page.getByText("Practice, unranked")).toBeVisible();
  await expect(table(page)).toHaveAttribute("data-status", "playing");
  await page.goto("/leaderboard");
  await expect(page.getByText(/Rank \d+ of/)).toBeVisible();
});

test("the table asks nothing about accounts until sign-in, and then syncs each win @full", async ({
  page,
  context,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => void asked.push(request.url()));
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  expect(asked.filter((url) => /\/api\/(account|auth)/.test(url))).toEqual([]);

  const account = await openAccount(context);
  await createAccount(account, newName());
  await account.close();
  await page.bringToFront();
  await winGame(page);
  const held = async () => (await (await context.request.get("/api/account")).json()).account.games;
  await expect.poll(held).toBe(1);
});

test("with the server stopped, games wait, sign-out warns, and it still signs out @full", async ({
  browser,
}) => {
  const server = await startServer();
  const context = await browser.newContext({ baseURL: server.url });
  try {
    const [page, tab] = [await openAccount(context), await openDevice(context)];
    await createAccount(page, "Alice");
    await expectSynced(page, 0);

    await server.kill("SIGTERM");
    await save(tab, "practice", wonLog());
    await expect(page.getByText("The server is out of reach")).toBeVisible();
    await button(page, "Sign out").click();
    await expect(page.getByRole("dialog")).toContainText("1 finished game not yet sent");
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await server.restart();
    await expectSynced(page, 1);

    await server.kill("SIGTERM");
    await button(page, "Sign out").click();
    await expect(page.getByText("You are signed out")).toBeVisible();
    expect(await historyOf(tab)).toEqual([]);
    await server.restart();
    expect((await context.request.get("/api/account/games")).status()).toBe(401);
  } finally {
    await context.close();
    await server.stop();
  }
});

test("signing out leaves nothing on the device, even in another tab @full", async ({
  page,
  context,
}) => {
  const [name, won] = [newName(), wonLog()];
  await give(context, [won]);
  const account = await openAccount(context);
  await createAccount(account, name);
  await expectSynced(account, 1);
  // Only a game that has not reached the account is worth a warning.
  await context.route("**/api/account/in-play*", (route) => route.abort());
  await openTable(page, "/deal/617");
  await playMoves(page, "1a");
  const tab = await openDevice(context);
  const { id } = await tab.evaluate(async () => (await device.readSyncState()).owner!);
  const playing = await tab.evaluate(async () => (await device.loadSavedGames()).get("practice")!);

  await button(account, "Sign out").click();
  await expect(account.getByRole("dialog")).toContainText("1 game in progress");
  await button(account, "Sign out anyway").click();
  await expect(account.getByText("You are signed out")).toBeVisible();
  await expect(table(page)).toHaveAttribute("data-status", "ready");

  const kept = JSON.stringify([await dumpDatabase(tab), await context.storageState()]);
  const traces = [name, id, won.id, playing.log.id, "faceup_session", "faceup_signed_in"];
  expect(traces.filter((trace) => kept.includes(trace))).toEqual([]);
  expect((await context.request.get("/api/player")).status()).toBe(404);

  await context.unrouteAll();
  await signIn(account, name);
  await expectSynced(account, 1);
  expect(await gameIds(context)).toEqual([won.id]);
});

for (const [answer, kept] of [
  ["Yes, add them", 2],
  ["No, remove them here", 0],
] as const) {
  test(`another account's games are not taken unasked: "${answer}" @full`, async ({ context }) => {
    const [name, games] = [newName(), [wonLog(), wonLog()]];
    await give(context, games.slice(0, 1));
    const page = await openAccount(context);
    await createAccount(page, name);
    await expectSynced(page, 1);
    await context.clearCookies();
    await give(context, games.slice(1));

    await page.reload();
    await expect(page.getByText("You have been signed out")).toBeVisible();
    const playing = await context.newPage();
    await openTable(playing, "/deal/617");
    await playMoves(playing, "1a");
    const tab = await openDevice(context);
    await expect.poll(async () => (await savedLogs(tab)).practice?.actions.length).toBeTruthy();
    await createAccount(page, newName());
    await expect(page.getByText(`holds 3 games from the account ${name}`)).toBeVisible();
    await expect(page.getByText("2 have not reached that account")).toBeVisible();
    await expect(table(playing)).toHaveAttribute("data-status", "ready");
    await button(page, answer).click();
    await expectSynced(page, kept);
    expect(await gameIds(context)).toEqual(idsOf(games.slice(0, kept)));
  });
}

test("a lost answer, or a history that the host restored, loses no game", async ({ context }) => {
  const games = longHistory(3);
  await give(context, games);
  const page = await openAccount(context);
  let lost = 0;
  await page.route("**/api/account/games*", async (route) => {
    if (route.request().method() === "GET" || lost++ > 0) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await createAccount(page, newName());
  await expectSynced(page, 3);
  expect(lost).toBe(1);

  // As after a restore: the device believes the server to have games that it has never seen.
  const forgotten = wonLog();
  const tab = await openDevice(context);
  await tab.evaluate(async (log) => {
    const { owner } = await device.readSyncState();
    await device.receiveGames(owner!.id, [log], `4.${log.id}`);
  }, forgotten);
  await button(page, "Sync now").click();
  await expectSynced(page, 4);
});
