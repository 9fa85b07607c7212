import { expect, test } from "vitest";
import { THROTTLES } from "@/lib/server/accounts/throttle";
import { Device, newMember, PASSWORD, signedIn } from "@/tests/support/accounts";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const newPassword = "an empty column at last";
const change = (device: Device, password: string, next = newPassword) =>
  device.send("PUT", "/api/account/password", { password, newPassword: next });
const recover = (recoveryCode: string, next = newPassword) =>
  new Device().post("/api/account/recovery", { recoveryCode, newPassword: next });
const newCode = async (device: Device) =>
  (await device.post("/api/account/recovery-code", { password: PASSWORD })).body.recoveryCode;

test("a new password ends the other sessions, the old password and the old code", async () => {
  const [laptop, phone] = [await newMember("Alice"), await signedIn("Alice")];
  const oldCode = await newCode(phone);
  expect((await change(laptop, PASSWORD)).status).toBe(200);

  expect((await laptop.account()).name).toBe("Alice");
  expect(await phone.account()).toBeNull();
  expect((await phone.get("/api/player")).status).toBe(404);
  expect((await recover(oldCode)).status).toBe(403);
  expect((await phone.signIn("Alice")).status).toBe(401);
  expect((await phone.signIn("Alice", newPassword)).status).toBe(200);
});

test("a refused change changes nothing", async () => {
  const [laptop, phone] = [await newMember("Alice"), await signedIn("Alice")];
  expect((await change(laptop, "not the password")).body.code).toBe("wrong-password");
  expect((await change(laptop, PASSWORD, "short")).body.code).toBe("bad-password");
  expect(await phone.account()).not.toBeNull();
  expect((await new Device().signIn("Alice")).status).toBe(200);
});

test("an open browser gets no more guesses than a stranger", async () => {
  const alice = await newMember("Alice");
  for (let times = 0; times < THROTTLES.guessesAtNameFromAddress.attempts; times++) {
    expect((await alice.send("DELETE", "/api/account", { password: "a guess" })).status).toBe(403);
  }
  expect((await change(alice, PASSWORD)).status).toBe(429);
});

test("the recovery code works once, as copied by hand, and ends every session", async () => {
  const alice = await newMember("Alice");
  const code = await newCode(alice);
  expect((await recover(code, "short")).body.code).toBe("bad-password");

  const byHand = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "O").replaceAll("1", "l")}\n`;
  const { body } = await recover(byHand);
  expect(body.name).toBe("Alice");
  expect(body.recoveryCode).not.toBe(code);
  expect(await alice.account()).toBeNull();
  expect((await recover(code)).body.code).toBe("wrong-code");
  expect((await alice.signIn("Alice", newPassword)).status).toBe(200);
});

test("a code that is used twice at once works once", async () => {
  const code = await newCode(await newMember("Alice"));
  const answers = await Promise.all([recover(code), recover(code, "quite another password")]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});

test("a new code replaces the last, and signs nobody out", async () => {
  const [laptop, phone] = [await newMember("Alice"), await signedIn("Alice")];
  const [first] = [await newCode(laptop), await newCode(laptop)];
  expect((await recover(first)).status).toBe(403);
  expect((await recover("")).status).toBe(403);
  expect(await phone.account()).not.toBeNull();
});
