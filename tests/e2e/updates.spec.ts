import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { offlineCopyReady } from "@/tests/support/device";
import { button, figure, openTable, playMoves, readPosition } from "@/tests/support/table";

test.use({ serviceWorkers: "allow" });

/** Stands in front of the app, to play the part of a host who deploys or is down. */
async function startFront(app: string) {
  const state = { release: "old" as "old" | "new" | "down" | "hanging" };
  const front = createServer(async ({ url }, response) => {
    if (state.release === "hanging") return;
    const isGone = state.release === "new" && url!.startsWith("/_next/static/");
    if (state.release === "down" || isGone) return response.writeHead(isGone ? 404 : 502).end();
    const answer = await fetch(app + url);
    const type = answer.headers.get("Content-Type") ?? "";
    let body = Buffer.from(await answer.arrayBuffer());
    if (url!.includes("/sw.js")) body = Buffer.from(`${body}\n// ${state.release}`);
    if (type.includes("html"))
      body = Buffer.from(`${body}<script>release="${state.release}"</script>`);
    const headers = {
      "Content-Type": type,
      "Cache-Control": "no-store",
      "Service-Worker-Allowed": "/",
    };
    response.writeHead(answer.status, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  const url = `http://127.0.0.1:${(front.address() as AddressInfo).port}`;
  return { url, state, stop: () => front.close().closeAllConnections() };
}

let front: Awaited<ReturnType<typeof startFront>>;
test.beforeEach(async ({ baseURL }) => void (front = await startFront(baseURL!)));
test.afterEach(() => front.stop());

test("a new version never reloads a game, and arrives with the next page @full", async ({
  page,
}) => {
  await openTable(page, `${front.url}/deal/1`);
  await offlineCopyReady(page);
  await playMoves(page, "1a 2b");

  front.state.release = "new";
  const waiting = async () => (await (await navigator.serviceWorker.ready).update()).waiting?.state;
  await expect.poll(() => page.evaluate(waiting)).toBe("installed");
  // The menu's and the solver's files are gone from the server, but not from the device.
  await button(page, "Hint").click();
  await expect(page.locator("[data-light=hint]").first()).toBeVisible();
  await playMoves(page, "3c");
  expect(await page.evaluate("release")).toBe("old");

  const position = await readPosition(page);
  await openTable(page, page.url());
  expect(await page.evaluate("release")).toBe("new");
  expect(await readPosition(page)).toEqual(position);

  for (const release of ["down", "hanging"] as const) {
    front.state.release = release;
    await openTable(page, page.url());
    await expect(figure(page, "moves")).toHaveText("3");
  }
});
