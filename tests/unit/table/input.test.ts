import { expect, test } from "vitest";
import { keyControl, pollPads } from "@/lib/table/controls";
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
  expect(readSettings(released)).toEqual(released);
  expect(readSettings({ ...released, classicAutoPlay: "every" })).toEqual({
    ...released,
    classicAutoPlay: "safe",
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
