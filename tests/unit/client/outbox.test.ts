import { expect, test, vi } from "vitest";
import type { GameLog } from "@/lib/game/log";
import dailyWon from "@/tests/fixtures/logs/v1-daily-won.json" with { type: "json" };
import { openTab } from "@/tests/support/fakeDevice";

const RESULT = {
  id: dailyWon.id,
  name: "Ada",
  won: true,
  score: 1831,
  moves: 66,
  timeMs: 85_000,
  hints: 1,
  serverTimed: false,
  ranked: true,
  unrankedReason: null,
  rank: 1,
  players: 1,
  percentile: 100,
};

async function winWithServer(answer: () => Response) {
  vi.stubGlobal("fetch", async (url: string) =>
    url.endsWith("/results") ? answer() : Response.json({ name: "Ada" }),
  );
  const tab = await openTab();
  await tab.save(`daily:${dailyWon.deal.daily}`, dailyWon as GameLog);
  return tab;
}

test("it backs off on 429 and 5xx, and takes no proxy's page for a refusal", async () => {
  const setbacks = [
    {
      answer: { status: 429, headers: { "Retry-After": "60" } },
      notBeforeMs: 59_000,
      byMs: 60_000,
    },
    { answer: { status: 503 }, notBeforeMs: 2900, byMs: 4000 },
    { answer: { status: 404, body: "<h1>No such site</h1>" }, notBeforeMs: 5900, byMs: 8000 },
    { answer: { status: 200, body: "<h1>Hotel Wi-Fi</h1>" }, notBeforeMs: 11_900, byMs: 16_000 },
  ];
  let tries = 0;
  const tab = await winWithServer(() => {
    const answer = setbacks[tries++]?.answer;
    return answer ? new Response(answer.body, answer) : Response.json(RESULT);
  });

  for (const [index, { notBeforeMs, byMs }] of setbacks.entries()) {
    await tab.flushOutbox();
    vi.advanceTimersByTime(notBeforeMs);
    expect([await tab.flushOutbox(), tries]).toEqual([1, index + 1]);
    vi.advanceTimersByTime(byMs - notBeforeMs);
    await tab.flushOutbox();
    expect(tries).toBe(index + 2);
  }
  expect(tab.submissions.get()).toMatchObject([{ status: "sent" }]);
});

test("a refusal is stored as its fault, not as its sentence", async () => {
  const cause = { code: "already-played", fault: { code: "played", values: { date: "today" } } };
  const problem = { ...cause, status: 409, title: "Conflict", detail: "You have played." };
  const tab = await winWithServer(() => Response.json(problem, problem));
  await tab.flushOutbox();
  expect(tab.submissions.get()).toEqual([
    { id: dailyWon.id, date: dailyWon.deal.daily, status: "refused", ...cause },
  ]);
});
