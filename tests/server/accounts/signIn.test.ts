import { describe, expect, test, vi } from "vitest";
import { isPassword } from "@/lib/server/accounts/passwords";
import { SESSION_SECONDS } from "@/lib/server/accounts/sessions";
import { THROTTLES } from "@/lib/server/accounts/throttle";
import { db } from "@/lib/server/db/client";
import { Device, newMember, PASSWORD, seedAccount, signedIn } from "@/tests/support/accounts";
import { configure, setTime, useDatabase } from "@/tests/support/database";

useDatabase();

const MINUTE = 60_000;
const from = (address: string) => ({ "x-forwarded-for": address });
const register = (name: string, password = PASSWORD) =>
  new Device().post("/api/account", { name, password });

describe("making an account", () => {
  test("gives a recovery code, stores no secret, and lets its owner in however they type", async () => {
    const { status, body } = await register("  Zoë  Park ", "crème brûlée 42");
    expect(status).toBe(201);
    expect(body).toEqual({
      name: "Zoë Park",
      recoveryCode: expect.stringMatching(/^[\dA-Z]{4}(-[\dA-Z]{4}){4}$/),
    });

    const stored = await (await db()).account.findFirstOrThrow();
    expect(stored.passwordHash).toMatch(/^scrypt\$32768\$8\$3\$/);
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`brûlée|${body.recoveryCode}`));

    const device = await signedIn(
      "zoë park ".normalize("NFD"),
      "crème brûlée 42 ".normalize("NFD"),
    );
    expect(await device.account()).toMatchObject({ name: "Zoë Park", hasPassword: true, games: 0 });
    expect((await device.post("/api/player")).body).toEqual({ name: "Zoë Park" });
  });

  test("a hash of the first format still verifies", async () => {
    const hash = "scrypt$16$8$1$q1Yl0c2kq1Yl0c2kq1Yl0c$IdUb1ZkDsVP-PERPbRZvjeEtQfpWLFxOObdsoizL2d0";
    expect(await isPassword(PASSWORD, hash)).toBe(true);
    expect(await isPassword(PASSWORD.toUpperCase(), hash)).toBe(false);
  });

  test.each([
    ["seven77", "at least 8"],
    ["🂡🂢🂣🂤", "at least 8"],
    ["        ", "at least 8"],
    ["ab".repeat(129), "at most 256"],
    ["Password123", "too easy"],
    ["12345678", "too easy"],
    ["aaaaaaaaaa", "too easy"],
    ["card sharp", "too easy"],
  ])("refuses bad password %#", async (password, cause) => {
    const { status, body } = await register("Card Sharp", password);
    expect([status, body.code]).toEqual([422, "bad-password"]);
    expect(body.detail).toContain(cause);
    expect(await (await db()).player.count()).toBe(0);
  });

  test.each(["Alice", "ALICE", "A1ice", "Аlicе", "Al ice", "Ａlice"])(
    "%s is refused to everybody else once Alice has an account",
    async (name) => {
      await seedAccount("Alice");
      const guest = new Device();
      await guest.post("/api/player");
      const answers = [
        await register(name),
        await guest.send("PATCH", "/api/player", { name }),
        await (await newMember("Bob")).send("PATCH", "/api/player", { name }),
      ];
      for (const { status, body } of answers) {
        expect([status, body.code]).toEqual([409, "name-taken"]);
      }
    },
  );

  test("of two who ask for a name at once, one gets it", async () => {
    const answers = await Promise.all([register("Alice"), register("ALICE")]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await (await db()).player.count()).toBe(1);
  });

  test("after a rename, the new name signs in and the old one is free", async () => {
    const alice = await newMember("Alice");
    await alice.send("PATCH", "/api/player", { name: "李明" });
    expect((await (await signedIn("李明")).account()).id).toBe((await alice.account()).id);
    await expect(seedAccount("Alice")).resolves.toBeTypeOf("string");
  });
});

describe("signing in", () => {
  test("a wrong password and an unknown name get the same answer", async () => {
    await seedAccount("Alice");
    const device = new Device();
    const wrong = await device.signIn("Alice", "not the password");
    expect([wrong.status, wrong.body.code]).toEqual([401, "wrong-password"]);
    expect((await device.signIn("No\0body\ud800")).body).toEqual(wrong.body);
    expect(await device.account()).toBeNull();
  });

  test("needs the CSRF token and this site's origin, and takes next-auth's form", async () => {
    await seedAccount("Alice");
    const device = new Device();
    const fields = { name: "Alice", password: PASSWORD };
    const path = "/api/auth/callback/password";
    expect((await device.post(path, fields)).body.code).toBe("no-csrf-token");
    const foreign = await device.signIn("Alice", PASSWORD, { origin: "https://example.com" });
    expect(foreign.body.code).toBe("cross-origin");
    expect(await device.account()).toBeNull();

    const body = new URLSearchParams({ ...fields, ...(await device.get("/api/auth/csrf")).body });
    expect((await device.fetch(path, { method: "POST", body })).status).toBe(200);
    expect((await device.account()).name).toBe("Alice");
  });

  test("the token is HttpOnly, and both cookies are Secure on HTTPS alone", async () => {
    await seedAccount("Alice");
    for (const scheme of ["http", "https"]) {
      const answer = await new Device().signIn("Alice", PASSWORD, { "x-forwarded-proto": scheme });
      const cookies = answer.headers.getSetCookie().filter((line) => /^faceup_s/.test(line));
      expect(cookies.map((line) => line.includes("HttpOnly"))).toEqual([true, false]);
      for (const line of cookies) {
        expect(line).toContain("SameSite=Lax");
        expect(line.includes("; Secure")).toBe(scheme === "https");
      }
    }
  });
});

describe("a session", () => {
  test("ends on the server at sign-out, and leaves other devices alone", async () => {
    const [laptop, phone] = [await newMember("Alice"), await signedIn("Alice")];
    const copy = laptop.clone();
    expect((await laptop.auth("signout")).status).toBe(200);

    expect([...laptop.cookies.keys()].join()).not.toMatch(/faceup_session|faceup_signed_in/);
    expect((await laptop.post("/api/player")).body.name).not.toBe("Alice");
    expect(await copy.account()).toBeNull();
    expect((await phone.account()).name).toBe("Alice");
  });

  test("needs both of its cookies, from the same sign-in", async () => {
    const [alice, bob] = [await newMember("Alice"), await newMember("Bob")];
    for (const name of ["faceup_session", "faceup_signed_in"]) {
      for (const value of ["", "1", bob.cookies.get(name)!]) {
        const device = alice.clone();
        device.cookies.set(name, value);
        expect(await device.account()).toBeNull();
        expect((await device.get("/api/auth/session")).body).toBeNull();
        expect(device.cookies.has("faceup_signed_in")).toBe(false);
      }
    }
  });

  test("lasts while it is used, and runs out when it is not", async () => {
    const [used, idle] = [await newMember("Alice"), await signedIn("Alice")];
    setTime(Date.now() + SESSION_SECONDS * 600);
    expect((await used.get("/api/auth/session")).body.user.name).toBe("Alice");
    setTime(Date.now() + SESSION_SECONDS * 1200);
    expect(await used.account()).not.toBeNull();
    expect(await idle.account()).toBeNull();
  });

  test("outlasts a fault of the database", async () => {
    const alice = await newMember("Alice");
    const lost = Object.assign(new Error("lost"), { code: "ECONNRESET" });
    const query = vi.spyOn(await db(), "$queryRaw").mockRejectedValueOnce(lost);
    expect((await alice.get("/api/auth/session")).status).toBe(503);
    query.mockRestore();
    expect((await alice.account()).name).toBe("Alice");
  });

  test("is ended by a change of AUTH_SECRET", async () => {
    const alice = await newMember("Alice");
    configure({ AUTH_SECRET: "another secret" });
    expect(await alice.account()).toBeNull();
  });
});

describe("guessing", () => {
  const { attempts, minutes } = THROTTLES.guessesAtNameFromAddress;
  async function guess(times: number, address: string) {
    const one = (index: number) =>
      new Device().signIn(index % 2 ? "Alice" : "alice", "a wrong guess", from(address));
    const answers = await Promise.all(Array.from({ length: times }, (_, index) => one(index)));
    return answers.filter(({ status }) => status === 401).length;
  }

  test("is cut off, even all at once, for that name and address until the wait is over", async () => {
    const start = Date.now();
    setTime(start);
    await Promise.all([seedAccount("Alice"), seedAccount("Bob")]);
    expect(await guess(attempts + 5, "192.0.2.1")).toBe(attempts);

    const refused = await new Device().signIn("Alice", PASSWORD, from("192.0.2.1"));
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "900"]);
    expect(refused.body.detail).toBe("Too many attempts. Try again in 15 minutes.");
    expect((await new Device().signIn("Bob", PASSWORD, from("192.0.2.1"))).status).toBe(200);
    expect((await new Device().signIn("Alice", PASSWORD, from("192.0.2.2"))).status).toBe(200);
    expect(JSON.stringify(await (await db()).throttle.findMany())).not.toContain("192.0.2");

    setTime(start + minutes * MINUTE);
    expect((await new Device().signIn("Alice", PASSWORD, from("192.0.2.1"))).status).toBe(200);
  });

  test("from many addresses is cut off too", async () => {
    await seedAccount("Alice");
    const addresses = THROTTLES.guessesAtName.attempts / attempts;
    for (let host = 1; host <= addresses; host++) await guess(attempts, `192.0.2.${host}`);
    expect((await new Device().signIn("Alice", PASSWORD, from("192.0.2.200"))).status).toBe(429);
  });

  test("does not include signing in rightly", async () => {
    await seedAccount("Alice");
    for (let times = 0; times <= attempts; times++) await signedIn("Alice");
    expect(await guess(attempts, "")).toBe(attempts);
  });
});
