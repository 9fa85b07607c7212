import { expect, type Page, test } from "@playwright/test";
import jsQR from "jsqr";
import { MAX_RACERS } from "@/lib/api/race";
import { expectAccessible } from "@/tests/support/axe";
import { getJson, HttpPlayer } from "@/tests/support/httpPlayer";
import { heading, racer, visit } from "@/tests/support/racePages";
import { winningActions } from "@/tests/support/races";
import { button, settle, table } from "@/tests/support/table";

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((each) => each.close())));

/** What a camera would read from a picture of the whole screen. */
async function scan(page: Page) {
  const picture = (await page.screenshot()).toString("base64");
  const { grey, width, height } = await page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const [width, height] = [image.width >> 1, image.height >> 1];
    const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
    canvas.drawImage(image, 0, 0, width, height);
    const grey = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { grey: grey.join(), width, height };
  }, picture);
  const pixels = grey.split(",").flatMap((value) => [+value, +value, +value, 255]);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}

/** Every name is in sight, clear of the others, and at least a fortieth of the screen high. */
async function expectLegible(page: Page, count: number) {
  await expect(page.locator("[data-racer]")).toHaveCount(count);
  for (const size of [
    { width: 1920, height: 1080 },
    { width: 1024, height: 768 },
  ]) {
    await page.setViewportSize(size);
    await settle(page);
    const faulty = await page.locator("[data-racer] bdi").evaluateAll((names) =>
      names
        .filter((name) => {
          const { left, right, top, bottom } = name.getBoundingClientRect();
          const isOnTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          const isLarge = parseFloat(getComputedStyle(name).fontSize) >= innerHeight / 40;
          return !(
            name.contains(isOnTop) &&
            isLarge &&
            right <= innerWidth &&
            bottom <= innerHeight
          );
        })
        .map((name) => name.textContent),
    );
    expect(faulty).toEqual([]);
    await expect(page.locator("footer")).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator("[data-card]")).toHaveCount(0);
}

test("a teacher hosts a class of forty from a projector @full", async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  await test.step("the host's deal must be winnable", async () => {
    await page.goto("/race");
    await page.getByRole("radio", { name: "I host and watch" }).check();
    await page.getByRole("radio", { name: "Number" }).check();
    await page.getByLabel("Deal number").fill("11982");
    await button(page, "New race").click();
    await expect(page.getByText("Deal #11982 cannot be won")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Deal number").fill("1");
    await button(page, "New race").click();
    await button(page, "Change deal").click();
    await page.getByLabel("Deal number").fill("617");
    await page.getByLabel("Deal number").press("Enter");
    await expect(page.getByText("Deal #617")).toBeVisible();
    await expectAccessible(page);
  });
  const link = page.url();
  const api = link.replace("/race/", "/api/races/");
  await page.getByRole("link", { name: "Projector view" }).click();
  const shortCode = await page.locator(".projector [data-short-code]").innerText();
  await expect(page.locator("main")).not.toContainText("#617");

  const ada = await visit(browser, `${baseURL}/race`);
  await test.step("pupils come by the short code and by the QR code", async () => {
    await ada.getByLabel("Race code").fill("xxx xxx");
    await button(ada, "Find race").click();
    await expect(ada.getByText("No race has this code")).toBeVisible();
    await ada.getByLabel("Race code").fill(shortCode.toLowerCase());
    await button(ada, "Find race").click();
    await expect(ada).toHaveURL(link);
    await ada.getByLabel("Your name").fill("Ada");
    await button(ada, "Join race").click();
    await expect(ada.getByText("The host will start the race")).toBeVisible();
    await expect(button(ada, "Start race")).toHaveCount(0);

    expect(await scan(page)).toBe(link);
    const rude = await visit(browser, `${baseURL}/race/${shortCode}`);
    await expect(rude).toHaveURL(link);
    await rude.getByLabel("Your name").fill("Nobody Here");
    await button(rude, "Join race").click();
    await expectLegible(page, 2);
    await button(page, "Remove Nobody Here").click();
    await expect(rude.getByText("You are no longer in this lobby")).toBeVisible();
    await rude.close();
  });

  const others: HttpPlayer[] = [];
  while (others.length < MAX_RACERS - 1) {
    others.push(await HttpPlayer.join(baseURL!));
    await others.at(-1)!.send("PUT", `${api}/me`);
  }
  await expectLegible(page, MAX_RACERS);
  await expectAccessible(page);

  await test.step("the wall and a phone follow all forty", async () => {
    await button(page, "Start race").click();
    await expect(table(ada)).toBeVisible();
    const race = await getJson(api);
    const win = winningActions(race);
    for (const [index, other] of others.entries()) {
      const actions = win.slice(0, Math.ceil(win.length * Math.min(1, (index + 1) / 36)));
      await other.send("POST", `${api}/actions`, { first: 0, actions });
    }
    await expect(page.getByText("Finished: 4 of 40")).toBeVisible();
    await expectLegible(page, MAX_RACERS);
    await expectAccessible(page);
    await expect(racer(ada, race.racers.at(-1).name)).toHaveAttribute("data-home", "52");
    await expect(ada.getByText(/You: \d+\w\w of 40/)).toBeInViewport({ ratio: 1 });
    await expectAccessible(ada);
  });

  await test.step("the host ends it, opens a game, and calls a rematch", async () => {
    await button(page, "End race").click();
    await settle(page);
    await page.getByRole("dialog").getByRole("button", { name: "End race" }).click();
    await expect(heading(ada, "The host ended the race")).toBeVisible();
    await expect(ada.getByRole("link", { name: "Review" })).toBeInViewport();
    await expect(page.getByText("Deal #617")).toBeVisible();
    await expectLegible(page, MAX_RACERS);
    await page.locator("[data-racer] a").first().click();
    await expect(page.locator("[data-card]")).toHaveCount(52);
    await page.goBack();
    await button(page, "Rematch").click();
    await expect(heading(page, "Players: 40 of 40")).toBeVisible();
    await expect(ada.getByText("The host will start the race")).toBeVisible();
  });
});
