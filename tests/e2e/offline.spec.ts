import { existsSync, readdirSync } from "node:fs";
import { type BrowserContext, chromium, expect, type Page, test } from "@playwright/test";
import { launchOptions } from "@/tests/support/browser";
import { offlineCopyReady } from "@/tests/support/device";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { startServerAt } from "@/tests/support/serverAt";
import {
  button,
  figure,
  openTable,
  playMoves,
  playWinningLine,
  table,
  winGame,
} from "@/tests/support/table";

const PAGES = readdirSync("app/[language]")
  .filter((folder) => folder !== "missing" && existsSync(`app/[language]/${folder}/page.tsx`))
  .map((folder) => `/${folder}`);
const HOUR_MS = 3_600_000;

let server: Awaited<ReturnType<typeof startServerAt>>;
let profile: string;
let browser: BrowserContext;
let resultsAccepted = 0;

test.beforeAll(async () => {
  server = await startServerAt("2026-03-10T23:10:00Z");
  profile = temporaryFolder();
});
test.afterAll(async () => {
  await browser.close();
  await server.stop();
  removeFolder(profile);
});

/** A browser that keeps its profile between runs, as a player's does. */
async function startBrowser() {
  const options = { ...launchOptions, baseURL: server.url, serviceWorkers: "allow" as const };
  browser = await chromium.launchPersistentContext(profile, options);
  browser.on("response", (response) => {
    if (response.url().endsWith("/results") && response.ok()) resultsAccepted++;
  });
}

/** Puts the device's clock on, in the open tabs and in later ones. */
async function passHour() {
  const script = `{ const now = Date.now; Date.now = () => now() + ${HOUR_MS}; }`;
  await browser.addInitScript(script);
  for (const page of browser.pages()) await page.evaluate(script);
}

async function inNewTab(url: string, use: (page: Page) => Promise<unknown>) {
  const page = await browser.newPage();
  await page.goto(url);
  await use(page);
  await page.close();
}

test("after one visit it plays with the server stopped, and over midnight @full", async () => {
  await startBrowser();

  await test.step("a device whose clock is far ahead gets the server's day, and no later one", async () => {
    await inNewTab("/daily/2026-03-11", async (page) => {
      await expect(page.getByRole("dialog", { name: "No daily for that day" })).toBeVisible();
      await page.getByRole("dialog").getByText("Play today’s daily").click();
      await expect(page.getByRole("heading", { name: "Daily, 10 Mar" })).toBeVisible();
      await offlineCopyReady(page);
    });
    await inNewTab("/leaderboard", async (page) => {
      await expect(page.getByText("Be the first on the board.")).toBeVisible();
      await page.getByLabel("Name on the board").fill("Zoë");
      await button(page, "Save name").click();
      await expect(page.getByText("Saved.")).toBeVisible();
      const stored = await page.evaluate(async () => {
        const cacheList = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = await Promise.all(cacheList.map((cache) => cache.keys()));
        return requests.flat().map(({ url }) => new URL(url).pathname);
      });
      expect(stored).toEqual(expect.arrayContaining(["/", "/deal", "/stats"]));
      expect(stored.filter((path) => path.startsWith("/api"))).toEqual([]);
    });
  });

  await server.kill();

  await test.step("puzzles are made, and lessons open", async () => {
    await inNewTab("/puzzles/win-in", (page) => expect(table(page)).toHaveAttribute("data-goal"));
    await inNewTab("/learn/basics", (page) => expect(table(page)).toBeVisible());
  });

  await test.step("the manifest and icons that installing needs are on the device", async () => {
    await inNewTab("/help", async (page) => {
      const found = await page.evaluate(async () => {
        const { href } = document.querySelector<HTMLLinkElement>("link[rel=manifest]")!;
        const { display, start_url, icons } = await (await fetch(href)).json();
        const widthOf = async ({ src }: { src: string }) =>
          (await createImageBitmap(await (await fetch(src)).blob())).width;
        return { display, start_url, widths: await Promise.all(icons.map(widthOf)) };
      });
      expect(found).toEqual({ display: "standalone", start_url: "/", widths: [192, 512, 512] });
    });
  });

  await test.step("deals are certified and hinted, and settings open", async () => {
    await inNewTab("/deal/617?cells=2", (page) =>
      expect(page.getByText("cannot be won")).toBeVisible(),
    );
    await inNewTab("/deal/617?mode=arcade", async (page) => {
      await button(page, "Hint").click();
      await expect(page.locator("[data-light=hint]").first()).toBeVisible();
      await page.keyboard.press("n");
      await expect(page.getByRole("heading", { name: /^Deal #(?!617$)/ })).toBeVisible();
      await button(page, "Menu").click();
      await button(page, "Settings").click();
      await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    });
  });

  await test.step("every other page opens, and the leaderboard is marked as a copy", async () => {
    for (const url of ["/", ...PAGES, "/replay/unknown"]) {
      await inNewTab(url, (page) => expect(page).toHaveTitle(/Faceup/));
    }
    await inNewTab("/stats", (page) => expect(button(page, "Import")).toBeVisible());
    await inNewTab("/leaderboard", async (page) => {
      await expect(page.getByText("This is the last copy of the board, from")).toBeVisible();
      await expect(page.getByText("Be the first on the board.")).toBeVisible();
    });
  });

  await test.step("a daily begun before midnight is won after it, and waits", async () => {
    await inNewTab("/daily", async (page) => {
      await expect(table(page)).toBeVisible();
      await playWinningLine(page, { limit: 1 });
      await passHour();
      await winGame(page);
      await expect(page.getByText("Waiting to send")).toBeVisible();
    });
    await inNewTab("/daily", (page) =>
      expect(page.getByText("This daily needs a connection")).toBeVisible(),
    );
  });

  await test.step("after a restart it is sent once, for its own day, and the new deal is offered", async () => {
    await browser.close();
    await startBrowser();
    await passHour();
    const [game, board] = [await browser.newPage(), await browser.newPage()];
    await openTable(game, "/deal/1");
    await playMoves(game, "1a");
    await board.goto("/leaderboard?date=2026-03-10");
    await expect(board.getByText("Waiting to send")).toBeVisible();

    await server.restartAt("2026-03-11T00:15:00Z");
    await expect(board.getByText("Rank 1 of 1")).toBeVisible();
    await expect(board.getByRole("rowheader")).toHaveText(["Zoë (you)"]);
    await expect(button(game, /^Games.*new daily/)).toBeVisible();
    await expect(figure(game, "moves")).toHaveText("1");
    await board.goto("/stats");
    await expect(
      board.getByRole("link", { name: /^10 March 2026, (won|a perfect game)$/ }),
    ).toBeVisible();
    await expect(board.getByRole("link", { name: "11 March 2026, not played" })).toBeVisible();
    expect(resultsAccepted).toBe(1);
  });
});
