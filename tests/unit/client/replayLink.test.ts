import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { packLog, unpackLog } from "@/lib/client/review/replayLink";
import { loadReplay } from "@/lib/client/review/replaySource";
import { MAX_ACTIONS } from "@/lib/game/log";
import { t } from "@/lib/messages/en/replay";
import { t as rules } from "@/lib/messages/en/rules";
import { t as viewer } from "@/lib/messages/en/viewer";
import { say } from "@/lib/messages/translator";
import golden from "@/tests/fixtures/logs/v1-arcade-ended.json";
import { anyGame, newLog } from "@/tests/support/games";

// Real threads in place of Web Workers, and a limit that does not depend on the machine.
vi.mock("@/lib/client/solver", async () => {
  const { runSolver } = await import("@/lib/server/solver");
  return { runSolver: (name, { position }) => runSolver(name, { position, maxPositions: 1e6 }) };
});

const GOLDEN_LINK =
  "1.eJxtj7FuwzAMRP_lxoIqKDtRYm75h04NMsgS0wh17ECy2yHwvxdygU7FAe84HEHeE1-aS5pGiCWkCEHY6dFe2ZmDbzuzi_vG9KwH466N76INR233IHymsaYf2Yc5BQWhzD7PGk8zBA03znBr2L5xJy0L8yszv4OQl0EL5In7FBUCn4OPdT_oMBRISyhLmgukWQlR_VDD43LvNUPsSvjwjwI5M1lmpl9t4z-4EGKtdYbzILi-4vbyx37jd6j3byAsY5zqk7qZjhGX9QeoQk7u";

test("any log comes back from its link", async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, async ({ log }) => {
      expect(await unpackLog(await packLog(log))).toEqual({ ok: true, value: log });
    }),
    { seed: 9, numRuns: 20 },
  );
});

test("the longest log fits", async () => {
  const actions = Array.from({ length: MAX_ACTIONS }, (_, n) => ({
    at: n * 9000 + ((n * n) % 8999),
    do: "hint",
  }));
  expect((await unpackLog(await packLog(newLog({ actions })))).ok).toBe(true);
});

test("a version 1 link still opens, also with a sentence's full stop", async () => {
  expect(await unpackLog(`${GOLDEN_LINK}.`)).toEqual({ ok: true, value: golden });
});

test.each([
  ["empty", "", "damaged"],
  ["cut short", GOLDEN_LINK.slice(0, -20), "damaged"],
  ["not a log", `1.${deflateSync("null").toString("base64url")}`, "damaged"],
  ["from a later version", "2.abc", "newer Faceup"],
  [
    "huge when unpacked",
    `1.${deflateSync(Buffer.alloc(20_000_000, " ")).toString("base64url")}`,
    "limit",
  ],
])("a link that is %s is refused", async (_, fragment, cause) => {
  expect(await unpackLog(fragment)).toEqual({
    ok: false,
    error: expect.stringContaining(cause),
    fault: { code: expect.stringMatching(/^link-/) },
  });
});

test.each([
  ["/replay", "names no game"],
  ["/replay/par?deal=11982", "cannot be won"],
  ["/replay/par?deal=0", "A deal number is"],
  ["/replay/par?deal=1&cells=9", "cells is 0 to 4"],
  [
    `/replay/shared#${await packLog(newLog({ actions: [{ at: 0, do: "undo" }] }))}`,
    "There is no move to undo",
  ],
])("bad address %# says what is wrong", async (address, cause) => {
  const { error } = await loadReplay(new URL(address, "http://localhost"));
  expect(say(error, rules, viewer, t)).toContain(cause);
});
