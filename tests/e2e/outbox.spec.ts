import { type BrowserContext, expect, type Page, type Route, test } from "@playwright/test";
import { dailyOf, wonLog } from "@/tests/support/finishedLogs";
import { historyOf, openDevice, save } from "@/tests/support/device";
import { todaysDaily } from "@/tests/support/serverAt";

const RESULTS = "**/api/daily/*/results";

async function winToday(context: BrowserContext, baseURL: string) {
  const daily = await todaysDaily(baseURL);
  const tab = await openDevice(context);
  const log = wonLog(dailyOf(daily));
  await save(tab, `daily:${daily.date}`, log);
  return { tab, log, daily };
}

const flush = (tab: Page) => tab.evaluate(() => device.flushOutbox());
const statusIn = (tab: Page) => tab.evaluate(() => device.submissions.get()?.[0]);

test("when the answer is lost, the retry gets the same result", async ({ context, baseURL }) => {
  const { tab, log } = await winToday(context, baseURL!);
  let stored: unknown;
  const loseAnswer = async (route: Route) => {
    stored = await (await route.fetch()).json();
    await route.abort();
  };
  await context.route(RESULTS, loseAnswer, { times: 1 });
  expect(await flush(tab)).toBe(1);
  await tab.close();

  const next = await openDevice(context);
  expect(await flush(next)).toBe(0);
  expect(stored).toMatchObject({ id: log.id, ranked: true });
  expect(await statusIn(next)).toMatchObject({ status: "sent", result: stored });
});

test("two open tabs send a win once between them", async ({ context, baseURL }) => {
  const tabs = [(await winToday(context, baseURL!)).tab, await openDevice(context)];
  let sent = 0;
  context.on("request", (request) => void (sent += Number(request.url().endsWith("/results"))));
  expect(await Promise.all(tabs.map(flush))).toEqual([0, 0]);
  expect(sent).toBe(1);
});

test("a second result is no error: the first stands", async ({ page, context, baseURL }) => {
  const { tab, daily } = await winToday(context, baseURL!);
  const first = wonLog({ ...dailyOf(daily), startedAt: new Date().toISOString() });
  await context.request.post(`/api/daily/${daily.date}/results`, { data: first });

  await page.goto("/leaderboard");
  await expect(page.getByText("another game, which reached the server first")).toBeVisible();
  await expect(page.getByText(/Rank \d+ of/)).toBeVisible();
  await expect(page.getByText("did not take")).toBeHidden();
  await flush(tab);
  const result = await tab.evaluate((date) => device.finishedDaily(date), daily.date);
  expect(result?.log.id).toBe(first.id);
});

test("a refusal is shown with its cause, and the game is kept", async ({
  page,
  context,
  request,
  baseURL,
}) => {
  const { tab, log, daily } = await winToday(context, baseURL!);
  const results = `/api/daily/${daily.date}/results`;
  await request.post(results, { data: log });
  const { detail } = await (await context.request.post(results, { data: log })).json();

  await page.goto("/leaderboard");
  await expect(page.getByRole("alert").filter({ hasText: "did not take" })).toContainText(detail);
  expect(await flush(tab)).toBe(0);
  expect(await statusIn(tab)).toMatchObject({ status: "refused", code: "id-taken" });
  expect(await historyOf(tab)).toMatchObject([{ id: log.id, won: true }]);
});
