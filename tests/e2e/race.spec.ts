import { type Browser, expect, type Page, test } from "@playwright/test";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { expectAccessible } from "@/tests/support/axe";
import { startServerAt } from "@/tests/support/serverAt";
import { button, figure, playMoves, playWinningLine, readPosition } from "@/tests/support/table";
import { table, winGame } from "@/tests/support/table";

/** One suit makes for short wins. */
const rules = { ...STANDARD_RULES, suits: 1 } as const;

let server: Awaited<ReturnType<typeof startServerAt>>;
test.beforeAll(async () => void (server = await startServerAt("2026-03-10T09:00:00Z")));
test.afterAll(() => server.stop());
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((each) => each.close())));

const racer = (page: Page, name: string) => page.locator(`[data-racer="${name}"]`);
const heading = (page: Page, name: string) => page.getByRole("heading", { name });

async function visit(browser: Browser, url: string) {
  const viewport = { width: 390, height: 844 };
  const page = await (await browser.newContext({ viewport, reducedMotion: "reduce" })).newPage();
  await page.goto(url);
  return page;
}

async function lobbyOf(browser: Browser, hostName: string, ...names: string[]) {
  const host = await visit(browser, `${server.url}/race`);
  await host.getByRole("group", { name: "Suits" }).getByRole("radio", { name: "1" }).check();
  await host.getByLabel("Your name").fill(hostName);
  await button(host, "New race").click();
  await expect(button(host, "Start race")).toBeDisabled();
  const pages = [host];
  for (const name of names) {
    // As a chat would pass it on, with the sentence's full stop.
    const page = await visit(browser, `${await host.getByLabel("Link").inputValue()}.`);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join race").click();
    await expect(racer(host, name)).toBeVisible();
    pages.push(page);
  }
  return pages as [Page, Page, Page];
}

async function giveUp(page: Page) {
  await button(page, "End").click();
  await button(page, "End game").click();
}

test("three players race to a finish, one of them reloading on the way", async ({ browser }) => {
  const [ada, ben, cy] = await lobbyOf(browser, "Ada", "Ben", "Cy");
  await expectAccessible(ada);

  await test.step("the deal shows after a countdown, the same for all, with no hints", async () => {
    await button(ben, "Start race").click();
    for (const page of [ada, ben, cy]) await expect(table(page)).toBeVisible();
    const deal = await readPosition(ada, rules);
    for (const page of [ben, cy]) expect(await readPosition(page, rules)).toEqual(deal);
    await expect(button(ada, "Hint")).toHaveCount(0);
    await expectAccessible(ada);
  });

  await test.step("the others see a racer's moves, and a reload loses none", async () => {
    await playWinningLine(cy, { rules, limit: 6 });
    const [position, moves] = [
      await readPosition(cy, rules),
      await figure(cy, "moves").innerText(),
    ];
    await expect(racer(ada, "Cy")).toContainText(`· ${moves} move`);
    await cy.reload();
    await expect(figure(cy, "moves")).toHaveText(moves);
    expect(await readPosition(cy, rules)).toEqual(position);
  });

  const watcher = await visit(browser, ada.url());
  await expect(watcher.getByText("you are watching")).toBeVisible();
  await expect(table(watcher)).toHaveCount(0);

  await test.step("they finish in turn", async () => {
    await winGame(cy, { rules });
    await expect(heading(cy, "You won the race!")).toBeVisible();
    for (const page of [ada, watcher]) {
      await expect(racer(page, "Cy")).toHaveAttribute("data-home", "52");
    }
    await expectAccessible(watcher);
    await winGame(ada, { rules });
    await expect(heading(ada, "You came 2nd")).toBeVisible();
    await winGame(ben, { rules });
    for (const page of [ada, ben, cy, watcher]) {
      await expect(page.locator("[data-racer]")).toHaveText([
        /^1Cy.*Finished in.*Replay$/,
        /^2Ada.*Finished in.*Replay$/,
        /^3Ben.*Finished in.*Replay$/,
      ]);
    }
    await ben.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(ben);
  });

  await test.step("then come replays, review and a rematch", async () => {
    await watcher.getByRole("link", { name: "Replay: Cy" }).click();
    await expect(watcher.locator("[data-card]")).toHaveCount(52);
    await cy.getByRole("link", { name: "Review" }).click();
    await expect(cy.locator("[data-card]")).toHaveCount(52);
    await button(ada, "Rematch").click();
    await expect(ben.getByText("A rematch has been called.")).toBeVisible();
    await button(ben, "Rematch").click();
    await expect(button(ada, "Start race")).toBeEnabled();
    await expect(ben).toHaveURL(ada.url());
  });
});

test("a race outlasts a lost connection, a crash and a refused stream", async ({ browser }) => {
  const [dee, eli, fay] = await lobbyOf(browser, "Dee", "Eli", "Fay");
  await fay.route("**/events", (route) => route.abort());
  await fay.reload();
  await button(dee, "Start race").click();
  for (const page of [dee, eli, fay]) await expect(table(page)).toBeVisible();
  const seesMoves = (page: Page, moves: number) =>
    expect(racer(page, "Dee")).toContainText(`· ${moves} move`);
  // Automatic moves are free, and are undone with the move that set them off.
  const waste = async (page: Page) => {
    await playMoves(page, "1a", rules);
    await button(page, "Undo").click();
  };

  await test.step("moves made offline arrive later", async () => {
    await dee.context().setOffline(true);
    await waste(dee);
    await expect(dee.getByText("Offline: play on")).toBeVisible();
    await dee.context().setOffline(false);
    for (const page of [eli, fay]) await seesMoves(page, 1);
  });

  await test.step("moves that were never sent survive a reload", async () => {
    await dee.route("**/api/**", (route) => route.abort());
    await waste(dee);
    await expect(dee.getByText("Offline: play on")).toBeVisible();
    await dee.reload();
    await expect(figure(dee, "moves")).toHaveText("2");
    await waste(dee);
    await dee.unroute("**/api/**");
    await seesMoves(eli, 3);
  });

  await test.step("a killed server takes the race up again", async () => {
    await server.kill();
    await waste(dee);
    await server.restartAt("2026-03-10T09:15:00Z");
    await seesMoves(eli, 4);
  });

  await test.step("another device carries on, and the first follows it", async () => {
    const other = await visit(browser, `${server.url}/race`);
    await other.context().addCookies(await dee.context().cookies());
    await other.goto(dee.url());
    await expect(figure(other, "moves")).toHaveText("4");
    await dee.context().setOffline(true);
    await playMoves(dee, "2b", rules);
    await playMoves(other, "3c", rules);
    await seesMoves(eli, 5);
    await dee.context().setOffline(false);
    await expect(dee.getByRole("alert").filter({ hasText: "differs" })).toBeVisible();
    await expect.poll(() => readPosition(dee, rules)).toEqual(await readPosition(other, rules));
    await other.close();
  });

  await test.step("with the host gone and one given up, the time limit ends it", async () => {
    await dee.close();
    await giveUp(fay);
    await expect(heading(fay, "You gave up")).toBeVisible();
    await server.restartAt("2026-03-10T10:00:00Z");
    await expect(heading(eli, "Time is up")).toBeVisible();
    await expect(table(eli)).toHaveAttribute("data-status", "ended");
    await expect(racer(fay, "Dee")).toContainText("Out of time");
  });
});

test("a link to no race says so", async ({ page }) => {
  await page.goto(`${server.url}/race/00000000000000000000`);
  await expect(heading(page, "No such race")).toBeVisible();
  await page.getByRole("link", { name: "Your races" }).click();
  await expect(button(page, "New race")).toBeVisible();
  await expectAccessible(page);
});
