import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { GET as linkPreview } from "@/app/link-preview/route";
import { logger } from "@/lib/server/logger";
import { Device, PASSWORD, seedAccount } from "@/tests/support/accounts";
import { configure, setTime, useDatabase } from "@/tests/support/database";

useDatabase();

/** What nginx sends on unless it is told otherwise. */
const REWRITTEN = { host: "127.0.0.1:3000", origin: "http://cards.example" };
const PORT_DROPPED = { host: "cards.example", origin: "http://cards.example:8080" };

const write = (headers: Record<string, string>) => new Device().post("/api/player", {}, headers);

let day = 0;
beforeEach(() => setTime(++day * 86_400_000));

function warnings() {
  const warn = vi.spyOn(logger(), "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn.mock.calls as unknown[][];
}

describe.each([REWRITTEN, PORT_DROPPED])("behind a proxy that sends %j", (headers) => {
  test("the log says why writes fail and what to do, but not for each one", async () => {
    const logged = warnings();
    expect([(await write(headers)).status, (await write(headers)).status]).toEqual([403, 403]);
    expect(logged).toEqual([
      [
        { page: headers.origin, server: `http://${headers.host}` },
        expect.stringContaining("set PUBLIC_URL"),
      ],
    ]);
  });

  test.each(["PUBLIC_URL", "AUTH_URL"])("%s lets in its own pages alone", async (setting) => {
    configure({ [setting]: `${headers.origin}/` });
    expect((await write(headers)).status).toBe(200);
    expect((await write({ ...headers, origin: "http://cards.example:81" })).status).toBe(403);
    const preview = await linkPreview(new Request("http://localhost", { headers }), {});
    expect(await preview.text()).toContain(`content="${headers.origin}/preview.png"`);
  });
});

test("a browser that vouches for its page gets through, and the host is still told", async () => {
  const logged = warnings();
  expect((await write({ ...REWRITTEN, "sec-fetch-site": "cross-site" })).status).toBe(403);
  expect(logged).toEqual([]);
  expect((await write({ ...REWRITTEN, "sec-fetch-site": "same-origin" })).status).toBe(200);
  expect(logged[0]![1]).toContain("set PUBLIC_URL");
});

test("a proxy may spell out the usual port", async () => {
  const { status } = await write({ host: "cards.example:443", origin: "https://cards.example" });
  expect(status).toBe(200);
});

test.each([
  ["https://cards.example", true],
  ["http://192.168.1.5:3000", false],
])("with an HTTPS address, signing in at %s gives Secure cookies: %s", async (origin, secure) => {
  configure({ PUBLIC_URL: "https://cards.example" });
  await seedAccount("Alice");
  const [device, page] = [new Device(), { host: "192.168.1.5:3000", referer: `${origin}/account` }];
  const { csrfToken } = (await device.get("/api/auth/csrf", page)).body;
  const fields = { name: "Alice", password: PASSWORD, csrfToken };
  const answer = await device.post("/api/auth/callback/password", fields, { ...page, origin });
  expect(answer.status).toBe(200);
  const flags = answer.headers.getSetCookie().map((cookie) => cookie.includes("; Secure"));
  expect(flags).toEqual([secure, secure, secure]);
});
