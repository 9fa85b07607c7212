import { expect, type Page } from "@playwright/test";
import { packLog } from "@/lib/client/review/replayLink";
import { BUILT, LANGUAGE_COOKIE } from "@/lib/messages/languages";
import { addToHistory, openDevice } from "./device";
import { wonLog } from "./finishedLogs";
import { HttpPlayer } from "./httpPlayer";
import { openTable, playMoves, settle, winGame } from "./table";

type Look = (screen: string) => Promise<void>;

/** Goes through the app without reading a word, so in any language, and calls `look` at each stop. */
export async function everyScreen(page: Page, look: Look, { thorough = true } = {}) {
  const dialog = page.getByRole("dialog");
  const press = (icon: string) =>
    page.locator(`button:has(.lucide-${icon}):visible`).last().click();
  async function see(screen: string, ready = "main") {
    await page.locator(ready).first().waitFor();
    await settle(page);
    await look(screen);
  }
  async function visit(path: string, ready?: string) {
    await page.goto(path);
    await page.waitForLoadState(path.startsWith("/race/") ? "load" : "networkidle");
    await see(path.split("#")[0]!, ready);
  }

  await visit("/");
  await openTable(page, "/deal/1");
  await playMoves(page, "1a");
  await page.keyboard.press("h");
  await page.waitForLoadState("networkidle");
  await see("hint");
  await press("menu");
  await see("menu", "dialog");
  await press("settings");
  await see("settings", "dialog select");
  await page.keyboard.press("Escape");
  if (!thorough) {
    for (const path of ["/account", "/race", "/learn"]) await visit(path);
    return;
  }

  await press("layout-grid");
  await see("games", "dialog");
  await openTable(page, "/daily");
  await winGame(page);
  await see("result", "dialog [role=img]");

  const [tab, game] = [await openDevice(page.context()), wonLog({}, { hints: 1 })];
  await addToHistory(tab, [game]);
  await tab.close();
  for (const path of [
    "/",
    "/help",
    "/account",
    "/stats",
    "/leaderboard",
    "/learn",
    "/puzzles",
    "/solver",
    "/nowhere",
    "/deal/x",
  ]) {
    await visit(path, "h1, dialog");
  }
  for (const path of [
    "/learn/basics",
    "/puzzles/win-in",
    "/solver?deal=1",
    `/replay/${game.id}?review`,
  ]) {
    await visit(path, "[data-card]");
  }
  await visit(`/ghost/shared#${await packLog(game)}`);

  const post = async (path: string, data: object) =>
    (await page.request.post(path, { data })).json();
  const league = await post("/api/leagues", { name: "4B" });
  const race = await post("/api/races", { host: "plays" });
  const rival = await HttpPlayer.join(new URL(page.url()).origin);
  await rival.send("PUT", new URL(`/api/races/${race.code}/me`, page.url()).href);
  for (const path of ["/league", `/league/${league.code}`, "/race"]) await visit(path);
  await visit(`/race/${race.code}`, 'img[src^="data:"]');
  await visit(`/race/${race.code}?projector`, 'img[src^="data:"]');
  await post(`/api/races/${race.code}/start`, {});
  await visit(`/race/${race.code}`, "[data-status]");
  await post(`/api/races/${race.code}/end`, {});
  await expect(dialog).toBeVisible();
  await see("standings", "dialog");
}

/** Text that is off the screen, cut off, or outside the control or box that it belongs to. */
export function overflowing(page: Page) {
  return page.evaluate(() => {
    const faults =
      document.documentElement.scrollWidth > innerWidth ? ["The page scrolls sideways"] : [];
    const walker = document.createTreeWalker(
      document.querySelector("dialog[open]") ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    for (let node; (node = walker.nextNode());) {
      const parent = node.parentElement;
      if (!node.data.trim() || parent.closest("script, option, textarea, svg, [data-card]"))
        continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      const boxes = [];
      for (let box = parent; box; box = box.parentElement) boxes.push(box);
      const style = (box) => getComputedStyle(box);
      // For screen readers only, or shortened with an ellipsis on purpose.
      const isMeant = (box) =>
        (box.offsetWidth <= 1 && style(box).overflowX === "hidden") ||
        style(box).textOverflow === "ellipsis";
      if (boxes.some(isMeant)) continue;
      const spills = boxes.some((box) => {
        if (/^(inline|contents)$/.test(style(box).display) || box.offsetWidth === 0) return false;
        const { left, right } = box.getBoundingClientRect();
        const holds =
          box.matches("button, a, label, td, th, dt, dd, li, section.border, dialog, body") ||
          style(box).overflowX !== "visible";
        const isClamped =
          style(box).webkitLineClamp !== "none" && box.scrollHeight > box.clientHeight + 2;
        return isClamped || (holds && (text.left < left - 1 || text.right > right + 1));
      });
      if (spills) faults.push(node.data);
    }
    return faults;
  });
}

/** In the pseudo-language, a word with a plain vowel has not come from the catalogue. */
export function uncatalogued(page: Page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const each of copy.querySelectorAll("script, style, noscript, textarea, [translate=no]"))
      each.remove();
    const spoken = ["aria-label", "title", "placeholder", "alt", "aria-valuetext"].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
    );
    const texts = [...copy.querySelectorAll("*")].flatMap((each) =>
      [...each.childNodes].filter((node) => node instanceof Text).map((node) => node.textContent),
    );
    const words = [document.title, ...spoken, ...texts].join(" ").match(/\p{L}{2,}/gu)!;
    return [...new Set(words.filter((word) => /[aeiou]/.test(word)))];
  });
}

/** Words that are split between two lines, for want of room. */
export function brokenWords(page: Page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(
      document.querySelector("dialog[open]") ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    const broken = [];
    for (let node; (node = walker.nextNode());) {
      if (node.parentElement.closest(".sr-only, [class*=sr-only], [translate=no]")) continue;
      for (const word of node.data.matchAll(/\p{sc=Latin}+/gu)) {
        const range = document.createRange();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          broken.push(word[0]);
      }
    }
    return broken;
  });
}

/** For a page that takes some making: reloads it in every language at 320 px, and then as it was. */
export async function expectToFitInEveryLanguage(page: Page, ready: string) {
  const [size, url] = [page.viewportSize()!, new URL(page.url()).origin];
  await page.setViewportSize({ width: 320, height: 640 });
  for (const value of BUILT.toReversed()) {
    await page.context().addCookies([{ name: LANGUAGE_COOKIE, value, url }]);
    await page.reload();
    await page.locator(ready).first().waitFor();
    expect.soft(await overflowing(page), value).toEqual([]);
  }
  await page.setViewportSize(size);
}
