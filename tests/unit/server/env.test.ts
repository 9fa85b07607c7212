import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadEnv, parseEnv } from "@/lib/server/env";
import { clientAddress } from "@/lib/server/http/caller";

describe("settings", () => {
  it("need nothing, and take an empty value as none", () => {
    const defaults = {
      port: 3000,
      host: "127.0.0.1",
      timeZone: "UTC",
      rateLimits: true,
      trustProxy: 0,
    };
    expect(parseEnv({})).toMatchObject(defaults);
    expect(parseEnv({ PORT: "", DATABASE_URL: " ", CRON_SECRET: "" })).toEqual(parseEnv({}));
  });

  it("are read as people write them", () => {
    expect(parseEnv({ PORT: " 8080\r", RATE_LIMITS: "OFF", DATA_DIR: "~/cards" })).toMatchObject({
      port: 8080,
      rateLimits: false,
      dataDir: join(homedir(), "cards"),
    });
  });

  it.each([
    ["PORT", "70000"],
    ["PORT", "3e3"],
    ["HOST", "http://example.test"],
    ["DATABASE_URL", "mysql://user:s3cret@host/db"],
    ["DAILY_TIME_ZONE", "Mars/Olympus"],
    ["RATE_LIMITS", "maybe"],
    ["TRUST_PROXY", "true"],
    ["ADMIN_TOKEN", "two words"],
    ["LOG_LEVEL", "loud"],
  ])("refuse %s=%s in one line that does not repeat it", (name, value) => {
    expect(() => parseEnv({ [name]: value })).toThrow(new RegExp(`^${name} must be .*\\.$`));
    expect(() => parseEnv({ [name]: value })).not.toThrow(value);
  });
});

describe("a client's address", () => {
  it.each([
    ["0", "10.1.1.1, 192.0.2.7", "192.0.2.7"],
    ["1", "10.1.1.1, 192.0.2.7, 127.0.0.1", "192.0.2.7"],
    ["2", "192.0.2.7", "192.0.2.7"],
    ["0", "::ffff:192.0.2.7", "192.0.2.7"],
    ["1", "192.0.2.7:5555, ::1", "192.0.2.7"],
    ["0", "2001:db8:0:1:aaaa::9", "2001:db8:0:1::/64"],
    ["1", "[2001:DB8::1:2:3:4:5]:443, ::1", "2001:db8:0:1::/64"],
  ])("with TRUST_PROXY=%s and hops %s is %s", (TRUST_PROXY, hops, address) => {
    loadEnv({ TRUST_PROXY });
    const request = new Request("http://localhost", { headers: { "x-forwarded-for": hops } });
    expect(clientAddress(request)).toBe(address);
  });
});
