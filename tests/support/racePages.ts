import { type Browser, expect, type Page } from "@playwright/test";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { button } from "./table";

/** One suit makes for short wins. */
export const rules = { ...STANDARD_RULES, suits: 1 } as const;

export const racer = (page: Page, name: string) => page.locator(`[data-racer="${name}"]`);
export const heading = (page: Page, name: string) => page.getByRole("heading", { name });

export async function visit(browser: Browser, url: string) {
  const viewport = { width: 390, height: 844 };
  const page = await (await browser.newContext({ viewport, reducedMotion: "reduce" })).newPage();
  await page.goto(url);
  return page;
}

export async function lobbyOf(
  browser: Browser,
  url: string,
  [hostName, ...names]: [string, string, string],
) {
  const host = await visit(browser, `${url}/race`);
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
