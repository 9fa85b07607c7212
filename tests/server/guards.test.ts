import { beforeEach, describe, expect, it, vi } from "vitest";
import { db } from "@/lib/server/db/client";
import { RATE_LIMITS } from "@/lib/server/http/rateLimit";
import { route } from "@/lib/server/http/route";
import { logger } from "@/lib/server/logger";
import { NOON, seedDailies, TODAY, winningLog } from "@/tests/support/daily";
import { configure, setTime, useDatabase } from "@/tests/support/database";
import { Visitor } from "@/tests/support/visitor";

const RESULTS = `/api/daily/${TODAY}/results`;
let visitor: Visitor;

useDatabase();
beforeEach(async () => {
  setTime(NOON);
  await seedDailies(TODAY);
  visitor = new Visitor();
});

describe("the player's cookie", () => {
  it("is long-lived, hidden from scripts, renewed, and Secure on HTTPS", async () => {
    const first = await visitor.post("/api/player");
    const cookie = first.headers.get("set-cookie");
    expect(cookie).toMatch(
      /^faceup_player=[\w-]{43}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
    );
    const second = await visitor.post("/api/player", undefined, { "x-forwarded-proto": "https" });
    expect(second.headers.get("set-cookie")).toBe(`${cookie}; Secure`);
    expect([second.body, (await visitor.get("/api/player")).body]).toEqual([
      first.body,
      first.body,
    ]);
  });

  it("is set by any write, names one player however many race, and is not stored", async () => {
    expect((await visitor.get("/api/player")).status).toBe(404);
    expect(visitor.cookies.size).toBe(0);
    await visitor.post(RESULTS, {});
    await Promise.all(Array.from({ length: 10 }, () => visitor.post("/api/player")));
    const players = await (await db()).player.findMany();
    expect(players).toHaveLength(1);
    expect(JSON.stringify(players)).not.toContain(visitor.cookies.get("faceup_player"));
  });
});

describe("a write", () => {
  it.each<[Record<string, string>, number]>([
    [{}, 200],
    [{ origin: "http://localhost" }, 200],
    [{ origin: "https://cards.example", "x-forwarded-host": "cards.example" }, 200],
    [{ origin: "https://cards.example", "sec-fetch-site": "same-origin" }, 200],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "http://localhost:8080", "sec-fetch-site": "same-site" }, 403],
    [{ origin: "null" }, 403],
  ])("with %j answers %i", async (headers, status) => {
    expect((await visitor.post("/api/player", undefined, headers)).status).toBe(status);
    expect(visitor.cookies.size).toBe(status === 200 ? 1 : 0);
  });

  it("with an endless body is refused at the limit", async () => {
    let sent = 0;
    const body = new ReadableStream({
      pull(stream) {
        sent += 100_000;
        stream.enqueue(new Uint8Array(100_000));
      },
    });
    expect((await visitor.fetch(RESULTS, { method: "POST", body })).status).toBe(413);
    expect(sent).toBeLessThanOrEqual(1_200_000);
  });

  it.each(["utf8", "utf16le"] as const)("may be %s with a byte-order mark", async (encoding) => {
    const body = Buffer.from(`\ufeff${JSON.stringify(winningLog())}\r\n`, encoding);
    expect((await visitor.fetch(RESULTS, { method: "POST", body })).status).toBe(201);
  });
});

describe("rate limits", () => {
  const write = (hops: string) =>
    visitor.post("/api/nothing", undefined, { "x-forwarded-for": hops });
  beforeEach(() => configure({ RATE_LIMITS: "on" }));

  it("stop one address whatever it claims to be, and neither others nor its reads", async () => {
    for (let n = 0; n < RATE_LIMITS.write; n++) {
      expect((await write(`10.0.0.${n % 250}, 192.0.2.1`)).status).toBe(404);
    }
    const refused = await write("10.9.9.9, 192.0.2.1");
    expect(refused).toMatchObject({ status: 429, body: { code: "rate-limited" } });
    expect(refused.headers.get("retry-after")).toMatch(/^([1-5]?\d|60)$/);
    expect((await write("192.0.2.1, 192.0.2.2")).status).toBe(404);
    expect((await visitor.get("/api/daily", { "x-forwarded-for": "192.0.2.1" })).status).toBe(200);
  });

  it("charge a large body by its size", async () => {
    const statuses = [];
    const body = JSON.stringify("x".repeat(990_000));
    for (let n = 0; n < 31; n++) {
      const headers = { "x-forwarded-for": "192.0.2.3" };
      statuses.push((await visitor.fetch(RESULTS, { method: "POST", body, headers })).status);
    }
    expect(statuses).toEqual([...Array(30).fill(400), 429]);
  });

  it("let a class of 100 behind one address play in the same minute", async () => {
    const school = { "x-forwarded-for": "192.0.2.4" };
    for (let pupil = 0; pupil < 100; pupil++) {
      const browser = new Visitor();
      await browser.post("/api/player", undefined, school);
      await browser.post(`/api/daily/${TODAY}/start`, undefined, school);
      expect((await browser.post(RESULTS, winningLog(), school)).status).toBe(201);
    }
  });
});

describe("a fault", () => {
  it("is logged without the path's secrets, and the caller learns nothing of it", async () => {
    const log = vi.spyOn(logger(), "error").mockImplementation(() => {});
    const broken = route({}, () => Promise.reject(new Error("Inner detail")));
    const request = new Request("http://localhost/api/leagues/s3cret?key=s3cret", {
      headers: { cookie: "session=s3cret" },
    });
    const response = await broken(request, { params: Promise.resolve({ code: "s3cret" }) });
    expect(response.status).toBe(500);
    expect(await response.text()).not.toContain("Inner detail");
    expect(log.mock.calls[0]![0]).toMatchObject({ path: "/api/leagues/{code}", status: 500 });
    expect(JSON.stringify(log.mock.calls)).not.toContain("s3cret");
    log.mockRestore();
  });
});
