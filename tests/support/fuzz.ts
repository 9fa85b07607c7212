import fc from "fast-check";
import { cardCodeOf } from "@/lib/api/share";
import { db } from "@/lib/server/db/client";
import { adminToken } from "@/lib/server/secrets";
import { endedGame, newMember, PASSWORD } from "./accounts";
import { NOON, seedDailies, TODAY, winningLog } from "./daily";
import { emptyDatabase, setTime } from "./database";
import { methodsOf, Visitor } from "./visitor";

const ODD_TEXT = [
  ...[
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "\u202e",
    "李明",
    "'; --",
    "<b>",
    "%",
    "%00",
    "..",
    "__proto__",
  ],
  ...["0", "-1", "1e99", "NaN", "2147483648", "9".repeat(30), "true", "x".repeat(3000)],
  ...["0000-01-01", "9999-12-31", "2026-02-30", "2026-03-09", "+275760-09-13T00:00:00Z"],
  `999999_999999999_2147483647_9999999999999_${"-".repeat(36)}`,
];
const ODD_VALUES = [
  null,
  true,
  [],
  {},
  [null],
  0,
  -1,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  { toString: 1 },
];
const QUERY_NAMES =
  "sort limit cursor noHints serverTimed before date period callbackUrl code state error";
const HEADER_NAMES =
  "cookie origin authorization x-forwarded-for x-forwarded-host x-forwarded-proto host content-type if-none-match last-event-id";

const text = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: "binary" }));
const value = fc.oneof(text, fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 }));
const headerText = fc.oneof(
  fc.string(),
  fc.constantFrom("::", "[::1]:x", "::ffff:1.2.3.4", "a=%", "http://"),
);
const word = (words: string) => fc.constantFrom(...words.split(" "));
const encoded = (raw: string) => encodeURIComponent(Buffer.from(raw).toString());
const rarely = <T>(odd: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, odd);

/** A good body for each route that takes one, so that a spoilt copy gets past the first check. */
function goodBodies(): Record<string, unknown> {
  const passwords = { password: PASSWORD, newPassword: PASSWORD, recoveryCode: "code" };
  return {
    "/api/daily/[date]/results": winningLog(),
    "/api/admin/names": { name: "Fuzzy", hidden: true },
    "/api/admin/results": { date: TODAY, rank: 1, hidden: true },
    "/api/races": { cells: 4, suits: 4 },
    "/api/races/[code]/actions": { first: 0, actions: [{ at: 0, do: "hint" }] },
    "/api/account/games": { games: [endedGame()] },
    "/api/account/attempts": {
      attempts: [{ id: endedGame().id, at: "2026-03-01T09:30:00.000Z", lesson: "basics" }],
    },
    other: { name: "Fuzzier", ...passwords },
  };
}

/** Replaces one member, found by following `path` down. */
function spoil(json: unknown, path: number[], replacement: unknown): unknown {
  const keys = json && typeof json === "object" ? Object.keys(json) : [];
  if (keys.length === 0 || path.length === 0) return replacement;
  const copy = structuredClone(json) as Record<string, unknown>;
  const key = keys[path[0]! % keys.length]!;
  copy[key] = spoil(copy[key], path.slice(1), replacement);
  return copy;
}

/** A signed-in player with a result, a league and a race, and the paths' real values. */
async function furnish() {
  await emptyDatabase();
  setTime(NOON);
  await seedDailies(TODAY);
  const member = await newMember("Fuzzy");
  const { id } = (await member.post(`/api/daily/${TODAY}/results`, winningLog())).body;
  const league = (await member.post("/api/leagues", { name: "Family" })).body.code;
  const race = (await member.post("/api/races", {})).body.code;
  const { id: playerId } = await (await db()).player.findFirstOrThrow();
  const known = (route: string, name: string): string =>
    ({
      date: TODAY,
      id: route.includes("replays") ? id : playerId,
      code: route.includes("races") ? race : route.includes("cards") ? cardCodeOf(id) : league,
      nextauth: "callback/password",
    })[name] ?? "nothing";
  return { member, known };
}

/** Sends seeded odd requests to every method of a route. */
export async function fuzzRoute(route: string, runs: number, seed: number) {
  const { member, known } = await furnish();
  const bodies = goodBodies();
  const good = bodies[route] ?? bodies.other;
  const requests = fc.record({
    stranger: rarely(fc.constant(true)),
    segment: rarely(text.map(encoded).filter((part) => !/^\.{0,2}$/.test(part))),
    query: fc.array(fc.tuple(word(QUERY_NAMES), text), { maxLength: 3 }),
    header: rarely(fc.tuple(word(HEADER_NAMES), headerText)),
    bytes: rarely(fc.uint8Array()),
    json: fc.tuple(fc.array(fc.nat(), { maxLength: 5 }), value).map((how) => spoil(good, ...how)),
  });

  // Deleting goes last, so that the other methods have something to work on.
  const methods = await methodsOf(route, ["GET", "POST", "PUT", "PATCH", "DELETE"]);
  const answers: { request: string; status: number; type: string | null }[] = [];
  for (const method of methods) {
    for (const { stranger, segment, query, header, bytes, json } of fc.sample(requests, {
      seed,
      numRuns: runs,
    })) {
      const path = route.replace(/\[\.*(\w+)]/g, (_, name) => segment ?? known(route, name));
      const url = `${path}?${new URLSearchParams(query)}`;
      const body = method === "GET" ? undefined : (bytes ?? JSON.stringify(json));
      const headers = {
        authorization: `Bearer ${adminToken()}`,
        ...(header && Object.fromEntries([header])),
      };
      const response = await (stranger ? new Visitor() : member).fetch(url, {
        method,
        headers,
        body: body as BodyInit,
      });
      await response.body?.cancel();
      const request = `${method} ${url} ${JSON.stringify(header)} ${body}`.slice(0, 600);
      answers.push({
        request,
        status: response.status,
        type: response.headers.get("content-type"),
      });
    }
  }
  return answers;
}

export function faultsIn(answers: Awaited<ReturnType<typeof fuzzRoute>>) {
  return answers.filter(
    ({ status, type }) => status >= 500 || (status >= 400 && type !== "application/problem+json"),
  );
}
