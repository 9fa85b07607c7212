import { expect, type Page, test } from "@playwright/test";
import { t as common } from "@/lib/messages/en/common";
import { t as help } from "@/lib/messages/en/help";
import { t as language } from "@/lib/messages/en/language";
import { t as names } from "@/lib/messages/en/names";
import { t as stats } from "@/lib/messages/en/stats";
import { LANGUAGE_COOKIE, OFFERED, PSEUDO } from "@/lib/messages/languages";
import { translate } from "@/lib/server/translations";
import { offlineCopyReady } from "@/tests/support/device";
import { brokenWords, everyScreen, overflowing, uncatalogued } from "@/tests/support/everyScreen";
import { firstVisit } from "@/tests/support/firstVisit";
import { startServer } from "@/tests/support/server";
import { figure, openTable, playMoves } from "@/tests/support/table";

test.describe.configure({ mode: "parallel" });

const html = (page: Page) => page.locator("html");

for (const locale of OFFERED.filter((tag) => tag !== "en")) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("a first visit loads one language, in at most 180 kB of scripts", async ({ page }) => {
      const [words, errors] = [[] as string[], [] as Error[]];
      page.on("request", (request) =>
        words.push(...(/\/words\/([^.]+)/.exec(request.url())?.slice(1) ?? [])),
      );
      page.on("pageerror", (error) => errors.push(error));
      const { kilobytes } = await firstVisit(page);
      expect(kilobytes).toBeLessThanOrEqual(180);
      expect({ words: [...new Set(words)], errors }).toEqual({
        words: [locale],
        errors: [],
      });
      await expect(html(page)).toHaveAttribute("lang", locale);
      await expect(page).toHaveTitle(translate(common, locale)("title"));
    });

    test("no text overflows at 320 px, and no word is split @full", async ({ page }) => {
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await everyScreen(page, async (screen) =>
        expect
          .soft([...(await overflowing(page)), ...(await brokenWords(page))], screen)
          .toEqual([]),
      );
      expect(errors).toEqual([]);
    });
  });
}

test.describe("lengthened", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test("no text overflows at 320 px, and every word is the catalogue's", async ({
    page,
    baseURL,
  }) => {
    await page.context().addCookies([{ name: LANGUAGE_COOKIE, value: PSEUDO, url: baseURL }]);
    // Dates and lists come from the browser, and players' names are their own.
    const days = Array.from({ length: 365 }, (_, day) => new Date(2026, 0, day));
    const dates = days.map((day) => day.toLocaleDateString("en", { dateStyle: "full" }));
    const known = [...dates, names("adjectives"), names("animals"), "and Player"].join(" ");
    await everyScreen(
      page,
      async (screen) => {
        expect.soft(await overflowing(page), screen).toEqual([]);
        const words = await uncatalogued(page);
        expect
          .soft(
            words.filter((word) => !new RegExp(`\\b${word}`).test(known)),
            screen,
          )
          .toEqual([]);
      },
      { thorough: Boolean(process.env.FULL_TESTS) },
    );

    await page.evaluate(() =>
      (document.querySelector("dialog[open]") ?? document.body).insertAdjacentHTML(
        "beforeend",
        `<p style="white-space: pre; overflow: hidden">${"Plain ".repeat(30)}</p>`,
      ),
    );
    expect(await uncatalogued(page)).toContain("Plain");
    expect(await overflowing(page)).not.toEqual([]);
  });
});

test.describe("a German browser", () => {
  test.use({ locale: "de-AT" });

  test("gets German before any script, and a German name", async ({ request }) => {
    const headers = { "Accept-Language": "nl,de-AT;q=0.9,en;q=0.8" };
    for (const path of [
      "/",
      "/help",
      "/stats",
      "/account",
      "/race",
      "/learn",
      "/solver",
      "/nowhere",
    ]) {
      const answer = await request.get(path, { headers });
      const page = await answer.text();
      expect(answer.status()).toBe(path === "/nowhere" ? 404 : 200);
      expect(page).toContain('<html lang="de"');
      expect(page).toContain(translate(common, "de")("description"));
      for (const english of [">Statistics<", ">Play<", help("lead")])
        expect(page).not.toContain(english);
    }
    const { name } = await (await request.post("/api/player", { headers })).json();
    expect(translate(names, "de")("animals").split(" ")).toContain(name.split(" ")[1]);
  });

  test("can choose Japanese, which outlasts its cookie, and go back", async ({ page, context }) => {
    await page.goto("/stats");
    await expect(
      page.getByRole("link", { name: translate(stats, "de")("play-daily") }),
    ).toBeVisible();
    await page.getByLabel("Sprache").selectOption("日本語");
    await expect(html(page)).toHaveAttribute("lang", "ja");
    await context.clearCookies();
    await page.goto("/stats").catch(() => null);
    await expect(
      page.getByRole("link", { name: translate(stats, "ja")("play-daily") }),
    ).toBeVisible();
    await page.getByLabel("言語").selectOption("auto");
    await expect(html(page)).toHaveAttribute("lang", "de");
  });

  test("works offline in the language that was chosen last, and fetches no other @full", async ({
    browser,
  }) => {
    const server = await startServer();
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "de",
      serviceWorkers: "allow",
    });
    try {
      const page = await context.newPage();
      await page.goto("/help");
      await offlineCopyReady(page);
      await page.getByLabel("Sprache").selectOption("Français");
      await expect(html(page)).toHaveAttribute("lang", "fr");
      const kept = () =>
        page.evaluate(async () => {
          const requests = await (await caches.open((await caches.keys())[0]!)).keys();
          return requests.flatMap(({ url }) => /\/words\/([^.]+)/.exec(url)?.[1] ?? []);
        });
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
        .toBe("installed");
      expect(await kept()).toEqual(["de", "de", "fr", "fr"]);
      await server.stop();
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await page.goto("/stats");
      await expect(
        page.getByRole("link", { name: translate(stats, "fr")("play-daily") }),
      ).toBeVisible();
      await page.getByLabel("Langue").selectOption("Español");
      await expect(page.getByText(translate(language, "fr")("later"))).toBeVisible();
      await openTable(page, "/deal/1");
      await expect(html(page)).toHaveAttribute("lang", "fr");
    } finally {
      await context.close();
      await server.stop();
    }
  });
});

test("keys that an input method takes fire no shortcut, and its digits are read", async ({
  page,
}) => {
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  const keyboard = await page.context().newCDPSession(page);
  const compose = (key: string, code: string) =>
    keyboard.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      windowsVirtualKeyCode: 229,
    });
  await compose("z", "KeyZ");
  await expect(figure(page, "moves")).toHaveText("1");

  const box = page.getByLabel("Type a move or a question");
  await box.focus();
  await compose("こ", "KeyB");
  await keyboard.send("Input.imeSetComposition", {
    text: "２ｂ",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await compose("Enter", "Enter");
  await expect(box).toHaveValue("２ｂ");
  await keyboard.send("Input.insertText", { text: "２ｂ" });
  await page.keyboard.press("Enter");
  await expect(figure(page, "moves")).toHaveText("2");
});
