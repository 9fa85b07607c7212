import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { createAccount } from "@/lib/server/accounts/accounts";
import { db } from "@/lib/server/db/client";
import { parseEnv } from "@/lib/server/env";
import { logger } from "@/lib/server/logger";
import {
  Device,
  dumpDatabase,
  newMember,
  PASSWORD,
  seedAccount,
  signedIn,
} from "@/tests/support/accounts";
import { configure, setTime, useDatabase } from "@/tests/support/database";
import { type MockProvider, startProvider } from "@/tests/support/provider";

useDatabase();

let provider: MockProvider;
beforeAll(async () => void (provider = await startProvider()));
beforeEach(() => configure(provider.settings));
afterEach(() => void vi.unstubAllGlobals().unstubAllEnvs());
afterAll(() => provider.stop());

/** Goes to the provider, and returns the address that it sends the browser back to. */
async function visitProvider(device: Device, subject: string, via = provider) {
  via.signInAs(subject);
  const { url } = (await device.auth("signin/oidc")).body;
  return new URL((await fetch(url, { redirect: "manual" })).headers.get("location")!);
}

async function comeBack(device: Device, url: URL) {
  return (await device.fetch(url.href)).headers.get("location");
}

async function through(subject: string, device = new Device(), via = provider) {
  expect(await comeBack(device, await visitProvider(device, subject, via))).toBe("/account");
  return device;
}

test("a first sign-in makes an account under the browser's name, and the next finds it", async () => {
  const laptop = new Device();
  await laptop.post("/api/player");
  await laptop.send("PATCH", "/api/player", { name: "Alice" });
  const account = await (await through("subject-1", laptop)).account();
  expect(account).toMatchObject({ name: "Alice", hasPassword: false, provider: "oidc" });
  expect(await (await db()).player.count()).toBe(1);

  expect((await (await through("subject-1")).account()).id).toBe(account.id);
  expect((await (await through("subject-2")).account()).id).not.toBe(account.id);
  expect((await new Device().signIn("Alice", "")).status).toBe(401);
});

test("a name that an account has since taken gives way to a new one", async () => {
  const device = new Device();
  await device.post("/api/player");
  await device.send("PATCH", "/api/player", { name: "Alice" });
  const taken = await seedAccount("Alice");
  const { id, name } = await (await through("subject-1", device)).account();
  expect(id).not.toBe(taken);
  expect(name).toMatch(/^\w+ \w+ \d+$/);
});

test("the same subject at another issuer is somebody else", async () => {
  const first = await (await through("1")).account();
  const other = await startProvider();
  configure(other.settings);
  const second = await through("1", new Device(), other).finally(other.stop);
  expect((await second.account()).id).not.toBe(first.id);
});

const withSlash = (slash: string) => provider.settings.AUTH_OIDC_ISSUER + slash;

async function accountUnder(slash: string) {
  configure({ ...provider.settings, AUTH_OIDC_ISSUER: withSlash(slash) });
  return (await through("1")).account();
}

test.each([
  ["", "/"],
  ["/", ""],
])("an account made with %j after the issuer opens with %j", async (before, after) => {
  const account = await accountUnder(before);
  expect(await accountUnder(after)).toEqual({ ...account, provider: "oidc" });
});

test("where each spelling of the issuer has an account, each opens its own", async () => {
  const seed = (name: string, slash: string) =>
    createAccount(name, { identities: { create: { issuer: withSlash(slash), subject: "1" } } });
  const ids = [await seed("Alice", ""), await seed("Alice Again", "/")];
  expect([(await accountUnder("")).id, (await accountUnder("/")).id]).toEqual(ids);
});

/** Plays a provider's page of addresses. */
function stubDiscovery(issuer: string) {
  vi.stubGlobal("fetch", async () =>
    Response.json({ issuer, authorization_endpoint: `${issuer}/authorize` }),
  );
}

test("an issuer that the provider spells otherwise is named in the log", async () => {
  configure({ ...provider.settings, AUTH_OIDC_ISSUER: withSlash("/realm/") });
  stubDiscovery(withSlash("/realm"));
  const warn = vi.spyOn(logger(), "warn").mockImplementation(() => {});
  expect((await new Device().auth("signin/oidc")).status).toBe(503);
  expect(warn.mock.calls[0]![1]).toMatch(/set AUTH_OIDC_ISSUER to .*\/realm$/);
  warn.mockRestore();
});

test("Google is asked for the least that it accepts", async () => {
  configure({ AUTH_GOOGLE_ID: "id", AUTH_GOOGLE_SECRET: "secret" });
  stubDiscovery("https://accounts.google.com");
  const { url } = (await new Device().auth("signin/google")).body;
  expect(new URL(url).searchParams.get("scope")).toBe("openid profile");
});

test("the provider is asked for an identifier only, and to answer at the player's own address", async () => {
  const proxied = { "x-forwarded-host": "cards.example", "x-forwarded-proto": "https" };
  for (const [headers, origin] of [
    [{ host: "127.0.0.1:3000" }, "http://127.0.0.1:3000"],
    [proxied, "https://cards.example"],
  ] as const) {
    const { url } = (await new Device().auth("signin/oidc?scope=email", {}, headers)).body;
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      scope: "openid",
      redirect_uri: `${origin}/api/auth/callback/oidc`,
      code_challenge_method: "S256",
      state: expect.any(String),
      nonce: expect.any(String),
    });
  }
});

test("an answer that was declined, or meant for another browser, signs nobody in", async () => {
  const [device, other] = [new Device(), new Device()];
  const answer = await visitProvider(device, "subject-1");
  await visitProvider(other, "subject-2");
  expect(await comeBack(other, answer)).toBe("/account?problem=failed");

  answer.searchParams.delete("code");
  answer.searchParams.set("error", "access_denied");
  expect(await comeBack(device, answer)).toBe("/account?problem=declined");
  expect(await (await db()).account.count()).toBe(0);
});

test("a provider that is down, or switched off, gets a plain answer", async () => {
  const stopped = await startProvider();
  await stopped.stop();
  configure(stopped.settings);
  expect((await new Device().auth("signin/oidc")).status).toBe(503);
  configure({});
  expect((await new Device().auth("signin/oidc")).status).toBe(404);
  expect((await new Device().get("/api/account")).body.providers).toEqual([]);
});

test("with no password, setting one or deleting the account needs a fresh sign-in", async () => {
  const device = await through("subject-1");
  const setPassword = () => device.send("PUT", "/api/account/password", { newPassword: PASSWORD });
  setTime(Date.now() + 11 * 60_000);
  expect((await setPassword()).body.code).toBe("sign-in-again");
  expect((await device.send("DELETE", "/api/account", {})).body.code).toBe("sign-in-again");

  await through("subject-1", device);
  const { name } = (await setPassword()).body;
  expect((await (await signedIn(name)).account()).id).toBe((await device.account()).id);
});

describe("an account that exists", () => {
  const ask = (device: Device, password?: string) => device.auth("attach/oidc", { password });
  const detach = (device: Device, id = "oidc", password = PASSWORD) =>
    device.send("DELETE", `/api/account/providers/${id}`, { password });

  async function visitToAttach(device: Device, subject: string) {
    provider.signInAs(subject);
    const { url } = (await ask(device, PASSWORD)).body;
    return new URL((await fetch(url, { redirect: "manual" })).headers.get("location")!);
  }
  const attach = async (device: Device, subject: string) =>
    comeBack(device, await visitToAttach(device, subject));

  test("gains a provider and loses it again, each for its password", async () => {
    const alice = await newMember("Alice");
    expect((await ask(new Device())).body.code).toBe("signed-out");
    expect((await ask(alice, "a guess")).body.code).toBe("wrong-password");
    const noToken = await alice.post("/api/auth/attach/oidc", { password: PASSWORD });
    expect(noToken.body.code).toBe("no-csrf-token");
    expect((await detach(alice)).body.code).toBe("not-attached");

    expect(await attach(alice, "hers")).toBe("/account?attached=oidc");
    const phone = await through("hers");
    expect(await phone.account()).toEqual(await alice.account());
    expect(await phone.account()).toMatchObject({ name: "Alice", attached: ["oidc"] });

    expect((await detach(alice, "oidc", "a guess")).body.code).toBe("wrong-password");
    expect((await detach(alice)).status).toBe(204);
    expect([(await alice.account()).attached, await phone.account()]).toEqual([[], null]);
    expect((await (await through("hers")).account()).name).not.toBe("Alice");
  });

  test("takes no other account's identity, and no second from one provider", async () => {
    const [alice, bo] = [await newMember("Alice"), await (await through("his")).account()];
    expect(await attach(alice, "his")).toBe("/account?problem=identity-taken");
    expect(await alice.account()).toMatchObject({ name: "Alice", attached: [] });
    expect(await (await through("his")).account()).toEqual(bo);

    for (let time = 0; time < 2; time++)
      expect(await attach(alice, "hers")).toBe("/account?attached=oidc");
    expect(await attach(alice, "another")).toBe("/account?problem=already-attached");
  });

  test("gains nothing from a visit that was a sign-in, or that outlasted its session", async () => {
    const alice = await newMember("Alice");
    const late = await visitToAttach(alice, "hers");
    await alice.signIn("Alice");
    expect(await comeBack(alice, late)).toBe("/account?problem=failed");
    expect(await (await db()).oAuthIdentity.count()).toBe(0);

    await visitToAttach(alice, "hers");
    expect((await (await through("his", alice)).account()).name).not.toBe("Alice");
  });

  test("keeps a way in, even against two detaches at once", async () => {
    const device = await through("hers");
    const { id: accountId } = await device.account();
    const github = { issuer: "https://github.com/login/oauth", subject: "42", accountId };
    await (await db()).oAuthIdentity.create({ data: github });
    // The host has not switched that one on.
    expect((await detach(device)).body.code).toBe("last-way-in");

    configure({ ...provider.settings, AUTH_GITHUB_ID: "id", AUTH_GITHUB_SECRET: "secret" });
    const answers = await Promise.all([detach(device), detach(device, "github")]);
    expect(answers.map(({ body }) => body.code).sort()).toEqual(["last-way-in", undefined]);
    expect((await device.account()).attached).toHaveLength(1);

    setTime(Date.now() + 11 * 60_000);
    expect((await ask(device)).body.code).toBe("sign-in-again");
  });
});

test("GitHub and Google are offered when their settings are there", async () => {
  configure({
    AUTH_GITHUB_ID: "id",
    AUTH_GITHUB_SECRET: "secret",
    AUTH_GOOGLE_ID: "id",
    AUTH_GOOGLE_SECRET: "secret",
  });
  const device = new Device();
  expect((await device.get("/api/account")).body.providers).toEqual([
    { id: "github", name: "GitHub" },
    { id: "google", name: "Google" },
  ]);
});

test("GitHub's plain OAuth signs in by its numeric id, with its answers played by a stub", async () => {
  configure({ AUTH_GITHUB_ID: "id", AUTH_GITHUB_SECRET: "secret" });
  const answers: Record<string, object> = {
    "/login/oauth/access_token": { access_token: "token", token_type: "bearer", scope: "" },
    "/user": { id: 42, login: "someone", name: "A Real Name", email: null },
  };
  vi.stubGlobal("fetch", async (url: string | URL) => {
    const answer = answers[new URL(url).pathname];
    return Response.json(answer ?? {}, { status: answer ? 200 : 404 });
  });
  const device = new Device();
  const { searchParams: asked } = new URL((await device.auth("signin/github")).body.url);
  expect(Object.fromEntries(asked)).toMatchObject({ client_id: "id", scope: "" });

  const back = new URL(`${asked.get("redirect_uri")}?code=code&state=${asked.get("state")}`);
  expect(await comeBack(device, back)).toBe("/account");
  expect((await device.account()).provider).toBe("github");
  expect(await (await db()).oAuthIdentity.findMany()).toMatchObject([{ subject: "42" }]);
  expect(await dumpDatabase()).not.toMatch(/someone|Real Name|,token,/);
});

test.each([
  ["PUBLIC_URL", "https://cards.example"],
  ["AUTH_URL", "https://cards.example"],
  ["AUTH_URL", "https://cards.example/api/auth"],
])("%s=%s names the site where a proxy does not", async (name, url) => {
  vi.stubEnv(name, url);
  configure({ ...provider.settings, [name]: url });
  const device = new Device();
  const back = await visitProvider(device, "subject-1");
  expect(back.origin).toBe("https://cards.example");
  expect(await comeBack(device, new URL(back.pathname + back.search, "http://localhost"))).toBe(
    "/account",
  );
});

test.each([
  [{ AUTH_GITHUB_ID: "id" }, "AUTH_GITHUB_SECRET must be set, since AUTH_GITHUB_ID is."],
  [{ AUTH_OIDC_ID: "id", AUTH_OIDC_SECRET: "secret" }, "AUTH_OIDC_ISSUER must be set"],
  [{ AUTH_OIDC_ISSUER: "login.example" }, "AUTH_OIDC_ISSUER must be an address"],
  [{ AUTH_URL: "cards.example" }, "AUTH_URL must be an address"],
  [{ PUBLIC_URL: "cards.example" }, "PUBLIC_URL must be an address"],
  [{ PUBLIC_URL: "https://example.com/cards" }, "cannot run in a sub-path"],
  [{ PUBLIC_URL: "https://a.example", AUTH_URL: "https://b.example" }, "AUTH_URL must be unset"],
])("the settings %j are refused", (variables, message) => {
  expect(() => parseEnv(variables)).toThrow(message);
});
