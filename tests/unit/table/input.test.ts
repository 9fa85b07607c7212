import { expect, test } from "vitest";
import { keyControl } from "@/lib/table/controls";
import { pollPads } from "@/lib/table/padButtons";
import { padsInUse } from "@/lib/table/padsInUse";
import { glideTime, readSettings } from "@/lib/table/settings";

const pad = (down, axes = [0, 0]) => ({
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
  axes,
});

/** The times at which a controller that is held still fires. */
function firings(state, times) {
  let held = new Map();
  return times.filter((now) => {
    const result = pollPads([state], held, now);
    held = result.held;
    return result.fired.length > 0;
  });
}

test("a held button fires once, and a held direction repeats after a pause", () => {
  const times = [0, 100, 300, 400, 450, 520];
  expect(firings(pad([0]), times)).toEqual([0]);
  expect(firings(pad([15]), times)).toEqual([0, 400, 520]);
});

test("the stick has a dead zone, and points one way at a time", () => {
  expect(pollPads([pad([], [0.3, -0.3])], new Map(), 0).fired).toEqual([]);
  expect(pollPads([pad([], [0.6, -0.8])], new Map(), 0).fired).toEqual(["up"]);
});

/** What fires, and when, as `padsAt` is polled for ten seconds. */
function firedBy(padsAt) {
  let [held, poses] = [new Map(), new Map()];
  const fired = [];
  for (let now = 0; now <= 10_000; now += 20) {
    const all = padsAt(now).map((each, index) => each && { index, mapping: "standard", ...each });
    const inUse = padsInUse(all, poses, now);
    const result = pollPads(inUse.pads, held, now);
    [held, poses] = [result.held, inUse.poses];
    fired.push(...result.fired.map((button) => [button, now]));
  }
  return fired;
}

test.each([
  [
    "a device with another mapping",
    (now) => ({ ...pad(now % 40 ? [0] : [], [now % 40, 0]), mapping: "" }),
  ],
  ["a stick that rests off centre", () => pad([], [0, -1])],
  ["a stick that drifts across the dead zone's edge", (now) => pad([], [now % 40 ? 0.45 : 0.6, 0])],
  ["triggers that rest at -1", () => pad([], [0, 0, -1, -1])],
  ["a button that is down from the start", (now) => pad(now < 5000 ? [0, 13] : [])],
])("%s does nothing", (_, padAt) => {
  expect(firedBy((now) => [null, padAt(now)])).toEqual([]);
});

test("a stick that is left off centre stops repeating, and works when it is moved again", () => {
  const fired = firedBy((now) => [pad([], [now < 100 ? 0 : now < 10_000 ? 0.7 : -1, 0])]);
  expect(fired[0]).toEqual(["right", 100]);
  expect(fired.length).toBeGreaterThan(16);
  expect(fired.filter(([, now]) => now > 3100)).toEqual([["left", 10_000]]);
});

test("the tap that reveals a controller counts, and a jammed one hides no other", () => {
  expect(firedBy((now) => [pad(now < 100 ? [0] : [])])).toEqual([["a", 100]]);
  expect(firedBy((now) => [pad([0]), pad(now === 600 ? [0] : [])])).toEqual([["a", 600]]);
});

test.each([
  ["Russian", "я", "KeyZ", {}, "undo"],
  ["Russian", "я", "KeyZ", { ctrlKey: true }, "undo"],
  ["Russian", "Я", "KeyZ", { ctrlKey: true, shiftKey: true }, "redo"],
  ["Russian", "к", "KeyR", { ctrlKey: true }, undefined],
  ["Russian", "?", "Digit7", { shiftKey: true }, "help"],
  ["Greek", "η", "KeyH", {}, "hint"],
  ["Hebrew", "פ", "KeyP", {}, "pause"],
  ["Arabic", "ى", "KeyN", {}, "newDeal"],
  ["Arabic", "~", "KeyZ", { ctrlKey: true, shiftKey: true }, "redo"],
  ["Arabic", "؟", "Slash", { shiftKey: true }, "help"],
  ["Persian", "۲", "Digit2", {}, "practice"],
  ["Thai", "\u0e31", "KeyY", {}, "redo"],
  ["Korean", "ㄹ", "KeyF", {}, "finish"],
  ["AZERTY", "z", "KeyW", { ctrlKey: true }, "undo"],
  ["AZERTY", "w", "KeyZ", { ctrlKey: true }, undefined],
  ["AZERTY", "&", "Digit1", {}, "daily"],
  ["AZERTY", "2", "Digit2", { shiftKey: true }, "practice"],
  ["QWERTZ", "y", "KeyZ", {}, "redo"],
  ["QWERTY", "!", "Digit1", { shiftKey: true }, undefined],
  ["Dvorak", "p", "KeyR", {}, "pause"],
  ["Dvorak", ";", "KeyZ", {}, undefined],
  ["Turkish F", "ı", "KeyR", {}, undefined],
])("on %s, %s at %s with %o means %s", (_, key, code, modifiers, game) => {
  expect(keyControl({ key, code, ...modifiers })).toEqual(game && { game });
});

test("the browser keeps its own shortcuts", () => {
  for (const key of ["r", "p", "n", "f", "h", "1", "ArrowLeft"]) {
    for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
      expect(keyControl({ key, [modifier]: true })).toBeUndefined();
    }
  }
  expect(keyControl({ key: "z", metaKey: true })).toEqual({ game: "undo" });
  expect(keyControl({ key: "Z", ctrlKey: true, shiftKey: true })).toEqual({ game: "redo" });
});

test("stored settings keep their names, and a bad one falls back alone", () => {
  const released = {
    classicAutoPlay: "off",
    classicTap: "move",
    arcadeAutoPlay: "every",
    arcadeTap: "select",
    sound: false,
    animation: "fast",
    theme: "dark",
    fourColours: true,
    leftHanded: true,
    hideClock: true,
    mode: "arcade",
    cells: 2,
    suits: 1,
  };
  expect(readSettings(released)).toEqual({ ...readSettings({}), ...released });
  expect(readSettings({ ...released, classicAutoPlay: "every" })).toMatchObject({
    ...released,
    classicAutoPlay: "safe",
    grade: "any",
  });
  expect(readSettings({})).toMatchObject({
    classicTap: "select",
    arcadeAutoPlay: "safe",
    arcadeTap: "up",
  });
});

test("animation follows reduced motion until a speed is chosen", () => {
  expect(glideTime("system", true)).toBe(0);
  expect(glideTime("system", false)).toBe(140);
  expect(glideTime("normal", true)).toBe(140);
});
