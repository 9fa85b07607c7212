import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { settle, table } from "./table";

/** The gzipped scripts and the layout shift, from the opening screen to the daily on the table. */
export async function firstVisit(page: Page) {
  await page.addInitScript(() => {
    window["shift"] = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) window["shift"] += entry["value"];
    }).observe({ type: "layout-shift", buffered: true });
  });
  await page.goto("/");
  await page.locator("[data-picker]").first().waitFor();
  await page.waitForLoadState("networkidle");
  await settle(page);
  await page.keyboard.press("x");
  await table(page).waitFor();
  await settle(page);
  await page.waitForLoadState("networkidle");
  const { resources, shift } = await page.evaluate(() => ({
    resources: performance.getEntriesByType("resource").map(({ name }) => name),
    shift: window["shift"] as number,
  }));
  let bytes = 0;
  for (const url of new Set(resources.filter((name) => /\.js(\?|$)/.test(name)))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  return { kilobytes: bytes / 1000, shift };
}
