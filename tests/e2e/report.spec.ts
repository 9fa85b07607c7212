import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "@/tests/support/axe";
import { offlineCopyReady } from "@/tests/support/device";
import { expectToFitInEveryLanguage } from "@/tests/support/everyScreen";
import { dailyOf, wonLog } from "@/tests/support/finishedLogs";
import { startServerAt, submitAsStranger, todaysDaily } from "@/tests/support/serverAt";
import { button, openTable, settle, table, winGame } from "@/tests/support/table";

let server: Awaited<ReturnType<typeof startServerAt>>;
test.beforeAll(async () => void (server = await startServerAt("2026-03-10T09:00:00Z")));
test.afterAll(() => server.stop());
test.use({ serviceWorkers: "allow" });

test("a daily, from its result to its report and its winner's ghost @full", async ({
  page,
  request,
}) => {
  const daily = await todaysDaily(server.url);
  await submitAsStranger(server.url, daily.date, wonLog(dailyOf(daily), { paceMs: 9000 }), "Zoë");
  const dialog = page.getByRole("dialog");

  await test.step("the result has the streak, the week and the spread", async () => {
    await openTable(page, `${server.url}/daily`);
    await winGame(page);
    await expect(dialog).toContainText("1-day streak");
    await expect(
      dialog.getByRole("link", { name: /^10 March 2026, (won|a perfect)/ }),
    ).toBeVisible();
    await expect(dialog.getByRole("img", { name: /points: 1 player, with you$/ })).toBeVisible();
    await settle(page);
    await expectAccessible(page);
  });

  await test.step("its link previews as a card, and opens the deal", async () => {
    await page.evaluate(() => (navigator.share = async ({ text }) => void (window["sent"] = text)));
    await button(page, "Share").click();
    const link = (await page.evaluate(() => window["sent"])).split("\n").at(-1);
    const html = await (
      await request.get(link, { headers: { "User-Agent": "Discordbot" } })
    ).text();
    const picture = /og:image" content="(.*\/cards\/\w+)"/.exec(html)![1]!;
    expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
    expect(await (await request.get(link)).text()).toContain("/_next/static/");
  });

  await test.step("a reminder is a file", async () => {
    await page.getByText("Remind me each day").click();
    await page.getByLabel("Time of day").fill("07:45");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Add to calendar").click(),
    ]);
    expect(await readFile(await file.path(), "utf8")).toMatch(/DTSTART:\d{8}T074500/);
  });

  await test.step("once the board has closed there is a report, with the player's route", async () => {
    await server.restartAt("2026-03-12T09:00:00Z");
    await page.goto(`${server.url}/leaderboard?date=${daily.date}`);
    await expect(page.getByText("From both finished games.")).toBeVisible();
    await expect(page.getByRole("button", { name: /^Move \d.*on your route/ })).toHaveCount(8);
    await expect(page.getByRole("button", { name: /^Move \d.*on the par line/ })).toHaveCount(8);
    await expectToFitInEveryLanguage(page, "main ol button");
    await page.getByText("The map as text").click();
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: /^Move 3.*on your route/ }).click();
    await expect(dialog.locator("[data-card]")).toHaveCount(52);
    await page.keyboard.press("Escape");
  });

  await test.step("a ghost that was fetched is raced with the server gone", async () => {
    await page.getByRole("link", { name: "Zoë" }).last().click();
    await page.getByRole("link", { name: "Race this game" }).click();
    await expect(page.getByRole("heading", { name: /Zoë, rank 2/ })).toBeVisible();
    await offlineCopyReady(page);
    await server.stop();
    await page.reload();
    await button(page, "Start the race").click();
    await expect(table(page)).toBeVisible();
    await expect(page.locator('[data-racer="Ghost"]')).toBeVisible();
  });
});
