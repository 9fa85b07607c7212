import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { RATE_LIMITS } from "@/lib/server/http/rateLimit";
import { faceup, oneLineFailure } from "@/tests/support/command";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { getJson, HttpPlayer, solveDaily } from "@/tests/support/httpPlayer";
import { freePort } from "@/tests/support/port";
import { startServer, type TestServer } from "@/tests/support/server";

let server: TestServer;
beforeAll(async () => void (server = await startServer({ env: { RATE_LIMITS: "on" } })));
afterAll(() => server.stop());

describe("a start that cannot work ends with one line", () => {
  test("a second process on the same folder", async () => {
    const outcome = await faceup([], { env: { ...server.env, PORT: "0" } });
    expect(outcome).toMatchObject(oneLineFailure(1, `Another Faceup is using ${server.dataDir}`));
    expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  });

  test("a taken port, before any data is touched", async () => {
    const folder = temporaryFolder();
    onTestFinished(() => removeFolder(folder));
    const outcome = await faceup([], { env: { ...server.env, DATA_DIR: folder } });
    expect(outcome).toMatchObject(oneLineFailure(1, `Port ${server.env.PORT} is taken`));
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a bad setting", async () => {
    const outcome = await faceup([], { env: { ...server.env, DAILY_TIME_ZONE: "Mars/Olympus" } });
    expect(outcome).toMatchObject(oneLineFailure(2, "DAILY_TIME_ZONE must be a time zone"));
  });

  test("a PostgreSQL that is not there, without showing its password", async () => {
    const DATABASE_URL = `postgresql://faceup:swordfish@127.0.0.1:${await freePort()}/faceup`;
    const outcome = await faceup([], { env: { ...server.env, PORT: "0", DATABASE_URL } });
    expect(outcome).toMatchObject(oneLineFailure(1, "Cannot open the database at DATABASE_URL"));
    expect(outcome.stderr).not.toContain("swordfish");
  });
});

test.each(["/", "/api/health", "/icon.svg", "/no-such-page"])(
  "%s has the security headers",
  async (path) => {
    const { headers } = await fetch(server.url + path);
    const policy = headers.get("content-security-policy");
    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toContain("'unsafe-eval'");
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("referrer-policy")).toBe("same-origin");
    expect(headers.has("x-powered-by")).toBe(false);
  },
);

test.each(["/api/daily/%zz", "/deal/100%", "/league/%E0%A4"])("%s gets a 400", async (path) => {
  const response = await fetch(server.url + path);
  expect(response.status).toBe(400);
  expect(await response.json()).toMatchObject({ code: "bad-request" });
});

test("a route that the listener calls itself answers as it does by way of Next", async () => {
  const today = await solveDaily(server.url);
  const { date } = today.daily;
  // Enough for a body that is worth compressing.
  for (let player = 0; player < 12; player++) await new HttpPlayer().submit(server.url, today);
  const batch = { method: "POST", body: '{"first":0,"actions":[]}' };
  const calls: [string, RequestInit?][] = [
    [`/api/daily/${date}/leaderboard?sort=moves`],
    [`/api/daily/${date}/leaderboard`, { headers: { "if-none-match": "*" } }],
    [`/api/daily/${date}/leaderboard`, { headers: { "accept-encoding": "br, gzip;q=0" } }],
    [`/api/daily/${date}/leaderboard?limit=0`],
    ["/api/daily/2001-01-01/leaderboard"],
    ["/api/races/2222/actions", batch],
    ["/api/races/2222/actions", { ...batch, body: "{" }],
    ["/api/races/2222/actions", { ...batch, body: " ".repeat(200_000) }],
    ["/api/races/2222/actions", { ...batch, headers: { origin: "http://elsewhere.test" } }],
  ];
  const ask = async (path: string, init?: RequestInit) => {
    const response = await fetch(server.url + path, init);
    const headers = ["content-type", "cache-control", "etag", "content-security-policy"];
    return {
      byNext: /rsc/.test(response.headers.get("vary") ?? ""),
      status: response.status,
      headers: headers.map((name) => response.headers.get(name)),
      cookies: response.headers.getSetCookie().length,
      body: await response.text(),
    };
  };
  for (const [path, init] of calls) {
    const byNext = await ask(path.replace("2", "%32"), init);
    expect(byNext.byNext).toBe(true);
    expect(await ask(path, init)).toEqual({ ...byNext, byNext: false });
  }
  const board = await fetch(`${server.url}/api/daily/${date}/leaderboard`);
  expect(board.headers.get("content-encoding")).toBe("gzip");
  expect((await board.text()).length).toBeGreaterThan(1024);
});

describe("a cache must ask again for all that a release can change", () => {
  async function policyOf(path: string, headers = {}) {
    const response = await fetch(server.url + path, { headers });
    await response.arrayBuffer();
    return response.headers.get("cache-control");
  }

  test("the service worker, and every address that it keeps a copy of", async () => {
    const worker = await (await fetch(`${server.url}/serwist/sw.js`)).text();
    const kept = [...worker.matchAll(/url"?: ?"(\/[^"]*)"/g)].map((match) => match[1]!);
    const hashed = kept.filter((path) => /^\/(_next\/static|words)\//.test(path));
    expect(kept).toEqual(expect.arrayContaining(["/", "/help", "/manifest.webmanifest"]));
    for (const path of ["/serwist/sw.js", ...kept]) {
      if (!hashed.includes(path)) expect(await policyOf(path), path).toBe("no-cache");
    }
    for (const path of [hashed[0]!, hashed.find((each) => each.startsWith("/words/"))!]) {
      expect(await policyOf(path)).toBe("public, max-age=31536000, immutable");
    }
  });

  test.each([
    ["/deal/617", {}],
    ["/league/code", {}],
    ["/help?_rsc", { rsc: "1" }],
    ["/help", { "user-agent": "Slackbot" }],
    ["/apple-icon.png", {}],
    ["/preview.png", {}],
    ["/no-such-page", {}],
    ["/_not-found", {}],
    ["/serwist/gone.js", {}],
    ["/_next/static/chunks/gone.js", {}],
  ])("%s with %j", async (path, headers) => {
    const policy = await policyOf(path, headers);
    expect(policy).toMatch(/no-cache|no-store|max-age=0, must-revalidate/);
    expect(policy).not.toMatch(/age=[1-9]/);
  });

  test("which costs no body while the page is the same", async () => {
    const etag = (await fetch(`${server.url}/help`)).headers.get("etag")!;
    const again = request(`${server.url}/help`, { headers: { "if-none-match": etag } }).end();
    expect((await once(again, "response"))[0].resume().statusCode).toBe(304);
  });
});

test.each([
  ["DELETE", "/api/daily", 405, "GET, HEAD, OPTIONS"],
  ["GET", "/api/auth/signout", 405, "OPTIONS, POST"],
  ["POST", "/deal/617", 405, "GET, HEAD, OPTIONS"],
  ["PUT", "/manifest.webmanifest", 405, "GET, HEAD, OPTIONS"],
  ["TRACE", "/api/daily", 501, undefined],
])("%s %s gets a problem document", async (method, path, status, allow) => {
  const [answer] = await once(request(server.url + path, { method }).end(), "response");
  expect([answer.statusCode, answer.headers.allow]).toEqual([status, allow]);
  expect(await json(answer)).toMatchObject({ status, detail: expect.stringContaining(method) });
});

test("a request that offers HTTP/2, as curl and Java do, is answered", async () => {
  const headers = { connection: "upgrade", upgrade: "h2c" };
  const [answer] = await once(
    request(`${server.url}/api/health`, { headers, agent: false }).end(),
    "response",
  );
  expect(answer.resume().statusCode).toBe(200);
});

test("SIGTERM refuses new connections, finishes a result in progress, and exits 0", async () => {
  const today = await solveDaily(server.url);
  const url = `${server.url}${today.path}`;
  const { players } = await getJson(`${url}/leaderboard`);
  const upload = request(`${url}/results`, { method: "POST", headers: { expect: "100-continue" } });
  upload.flushHeaders();
  await once(upload, "continue");

  const exit = server.kill("SIGTERM");
  const isRefused = () =>
    fetch(url).then(
      () => false,
      () => true,
    );
  await expect.poll(isRefused).toBe(true);
  const [answer] = await once(upload.end(JSON.stringify(today.win())), "response");
  expect(answer.resume().statusCode).toBe(201);
  expect(await exit).toBe(0);
  expect(readdirSync(server.dataDir).sort()).toEqual(["admin-token", "database"]);

  await server.restart();
  expect((await getJson(`${url}/leaderboard`)).players).toBe(players + 1);
});

test("a client's own X-Forwarded-For does not get it a fresh allowance", async () => {
  let status = 0;
  for (let sent = 0; status !== 429 && sent < 3 * RATE_LIMITS.write; sent++) {
    const headers = { "x-forwarded-for": `2001:db8:${sent}::1` };
    ({ status } = await fetch(`${server.url}/api/admin/names`, { method: "POST", headers }));
  }
  expect(status).toBe(429);
});
