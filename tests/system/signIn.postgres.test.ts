import { afterAll, beforeAll, expect, test } from "vitest";
import { THROTTLES } from "@/lib/server/accounts/throttle";
import { Device, endedGame, PASSWORD } from "@/tests/support/accounts";
import { type Cluster, startCluster } from "@/tests/support/cluster";

let cluster: Cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster.stop());

/** A browser behind a load balancer that never picks the same instance twice running. */
class Balanced extends Device {
  private turn = 0;

  override async fetch(path: string, init: RequestInit = {}) {
    const { url } = this.turn++ % 2 ? cluster.a : cluster.b;
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url + path, { ...init, headers: { cookie } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      this.cookies.set(name!, value!);
    }
    return response;
  }

  async nameOnEach() {
    return [(await this.account())?.name, (await this.account())?.name];
  }
}

test("a sign-in on one instance holds on the other, and so does its end", async () => {
  const [laptop, phone] = [new Balanced(), new Balanced()];
  await laptop.post("/api/account", { name: "Alice", password: PASSWORD });
  for (const device of [laptop, phone]) {
    await device.signIn("Alice");
    expect(await device.nameOnEach()).toEqual(["Alice", "Alice"]);
  }

  const games = Array.from({ length: 20 }, () => endedGame());
  await Promise.all(
    [laptop, phone].flatMap((device) => games.map((game) => device.upload([game]))),
  );
  expect((await phone.download()).ids.sort()).toEqual(games.map(({ id }) => id).sort());

  const change = { password: PASSWORD, newPassword: "an empty column at last" };
  await laptop.send("PUT", "/api/account/password", change);
  expect(await phone.nameOnEach()).toEqual([undefined, undefined]);
  expect(await laptop.nameOnEach()).toEqual(["Alice", "Alice"]);
});

test("the instances count guesses together", async () => {
  const { attempts } = THROTTLES.guessesAtNameFromAddress;
  const device = new Balanced();
  const { csrfToken } = (await device.get("/api/auth/csrf")).body;
  const guess = () =>
    device.post("/api/auth/callback/password", { name: "Bob", password: "a guess", csrfToken });
  const answers = await Promise.all(Array.from({ length: attempts + 4 }, guess));
  const count = (status: number) => answers.filter((each) => each.status === status).length;
  expect([count(401), count(429)]).toEqual([attempts, 4]);
});
