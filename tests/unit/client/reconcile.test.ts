import fc from "fast-check";
import { expect, test } from "vitest";
import { type Copy, type Kept, reconcile, type Source } from "@/lib/client/storage/reconcile";
import { continues, type GameLog } from "@/lib/game/log";
import { newLog } from "@/tests/support/games";

type Arrival = readonly [Copy, Source];

/** Few words and short logs, so that copies often share their beginnings. */
const anyCopy: fc.Arbitrary<Copy> = fc
  .tuple(
    fc.constantFrom("one", "one", "rival"),
    fc.array(fc.constantFrom("1a", "2b"), { maxLength: 3 }),
    fc.constantFrom(null, null, "end", "8h"),
  )
  .map(([id, words, last]) => ({
    log: newLog({
      id,
      actions: [...words, ...(last ? [last] : [])].map((word, at) => ({ at, do: word })),
    }),
    summary: last ? { won: last !== "end" } : null,
  }));
const anyArrival = fc.tuple(
  anyCopy,
  fc.constantFrom<Source>("play", "history", "referee", "diverged"),
);
const anyArrivals = fc.array(anyArrival, { minLength: 1, maxLength: 6 });

function after(arrivals: readonly Arrival[]): Kept<Copy> {
  const nothing: Kept<Copy> = { stands: null, diverged: [] };
  return arrivals.reduce((kept, [copy, source]) => reconcile(kept, copy, source), nothing);
}

const logsOf = ({ stands, diverged }: Kept<Copy>) => [...(stands ? [stands.log] : []), ...diverged];

/** Every beginning of every log. */
function linesOf(logs: readonly GameLog[]) {
  const words = ({ actions }: GameLog, length: number) =>
    actions.slice(0, length).map((it) => it.do);
  return new Set(
    logs.flatMap((log) => log.actions.map((_, at) => `${log.id} ${words(log, at + 1)}`)),
  );
}

function check<T>(arbitrary: fc.Arbitrary<T>, holds: (value: T) => void) {
  fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns: 500 });
}

test("no action of any copy is lost, and none is made up", () => {
  check(anyArrivals, (arrivals) => {
    expect(linesOf(logsOf(after(arrivals)))).toEqual(linesOf(arrivals.map(([{ log }]) => log)));
  });
});

test("a copy that arrives twice changes nothing the second time", () => {
  check(anyArrivals, (arrivals) => {
    expect(after([...arrivals, structuredClone(arrivals.at(-1)!)])).toEqual(after(arrivals));
  });
});

test("the order of arrival does not change what is kept", () => {
  const orders = anyArrivals.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  check(orders, ([one, other]) => {
    expect(linesOf(logsOf(after(other)))).toEqual(linesOf(logsOf(after(one))));
  });
});

test("one copy counts, and no other repeats what is kept already", () => {
  check(anyArrivals, (arrivals) => {
    const kept = after(arrivals);
    const candidates = arrivals.filter(([, source]) => source !== "diverged").map(([copy]) => copy);
    expect(candidates.length > 0 ? candidates : [null]).toContain(kept.stands);
    for (const log of kept.diverged) {
      expect(logsOf(kept).filter((other) => continues(other, log))).toEqual([log]);
    }
  });
});

test("a finished result stands, against all but the referee", () => {
  check(fc.tuple(anyArrivals, anyArrival), ([arrivals, [copy, source]]) => {
    const kept = after(arrivals);
    fc.pre(Boolean(kept.stands?.summary) && source !== "referee");
    expect(reconcile(kept, copy, source).stands).toBe(kept.stands);
  });
});

test("a win, or another device's result, beats a game in play", () => {
  check(fc.tuple(anyCopy, anyCopy), ([playing, finished]) => {
    fc.pre(!playing.summary && finished.summary !== null);
    const arrival: Arrival = [finished, finished.summary!.won ? "play" : "history"];
    expect(after([[playing, "play"], arrival]).stands).toBe(finished);
    expect(after([arrival, [playing, "play"]]).stands).toBe(finished);
  });
});

test("the referee's log always stands", () => {
  check(fc.tuple(anyArrivals, anyCopy), ([arrivals, ruling]) => {
    expect(after([...arrivals, [ruling, "referee"]]).stands).toEqual(ruling);
  });
});
