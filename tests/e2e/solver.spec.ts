import { chromium, expect, test } from "@playwright/test";
import { gradeOf } from "@/lib/game/grade";
import { runToEnd } from "@/lib/solver/budget";
import { forgivenessOf } from "@/lib/solver/forgiveness";
import { launchOptions } from "@/tests/support/browser";
import { button, figure, openTable, playMoves, readPosition, table } from "@/tests/support/table";

for (const name of ["Easy", "Hard"]) {
  test(`practice deals ${name} deals when asked, and goes on doing so`, async ({ page }) => {
    const gradeOnTable = async () => gradeOf(runToEnd(forgivenessOf(await readPosition(page))));
    await page.goto("/");
    await page.getByRole("radio", { name }).check();
    await button(page, "Deal a practice game").click();
    await expect(page).toHaveURL(/deal\/\d+/);
    await expect(table(page)).toBeVisible();
    expect(await gradeOnTable()).toBe(name.toLowerCase());
    const first = page.url();
    await page.keyboard.press("n");
    await expect(page).not.toHaveURL(first);
    expect(await gradeOnTable()).toBe(name.toLowerCase());
  });
}

test("the solver page says when a line is proven shortest, and then offers no more", async ({
  page,
}) => {
  await page.goto("/solver?deal=2");
  await expect(page.getByRole("heading", { name: "Winnable in 30 moves" })).toBeVisible();
  await expect(page.getByText("Proven: no win is shorter.")).toBeVisible();
  await expect(button(page, "Look for a shorter line")).toBeHidden();
});

test("without WebAssembly the daily is played, and the rest says why not @full", async ({
  baseURL,
}) => {
  const args = [...launchOptions.args, "--js-flags=--jitless"];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await page.goto("/solver?deal=2");
    await expect(page.getByText("The solver needs WebAssembly")).toBeVisible();
    await page.goto("/deal/1");
    await expect(page.getByRole("dialog")).toContainText("The solver needs WebAssembly");

    await openTable(page, "/daily");
    await playMoves(page, "1a");
    await button(page, "Hint").click();
    await expect(page.getByRole("dialog")).toContainText("The solver needs WebAssembly");
    await expect(figure(page, "moves")).toHaveText("1");
  } finally {
    await browser.close();
  }
});
