import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { useStore } from "@/components/site/useStore";
import type { TableCursor } from "@/components/table/Piles";
import { openDialogs } from "@/components/ui/Dialog";
import { watchControllers } from "@/lib/client/play/controller";
import { workControls } from "@/lib/client/play/controllerFocus";
import { afterPaint } from "@/lib/client/play/session";
import type { GameSession } from "@/lib/session/session";
import type { Change, Snapshot } from "@/lib/session/snapshot";
import {
  type Control,
  type GameCommand,
  keyControl,
  PAD_CONTROLS,
  type PadButton,
} from "@/lib/table/controls";

/** Hears each of a session's changes, once its cards have been painted. */
export function useChanges(session: GameSession, listener: (change: Change) => void): void {
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => session.subscribe((change) => afterPaint(() => hear(change))), [session]);
}

/**
 * A session's snapshot, for rendering only: it is up to a frame old, so a handler asks the session.
 * Give the component the session's `key`.
 */
export function usePainted(session: GameSession): Snapshot {
  const [painted, setPainted] = useState(session.snapshot);
  useLayoutEffect(() => {
    const render = (): void => setPainted(session.snapshot);
    // It may have changed since the first render.
    afterPaint(render);
    // A pause or a dialog moves no card, and the table must be covered, or free, for the next input.
    return session.subscribe(({ before, after }) =>
      before.paused === after.paused && before.covered === after.covered
        ? afterPaint(render)
        : render(),
    );
  }, [session]);
  return painted;
}

/** Tells a session whenever a dialog, whoever opened it, lies over its table. */
export function useDialogCover(session: GameSession): void {
  const covered = useStore(openDialogs, 0) > 0;
  useLayoutEffect(() => session.setCovered(covered), [session, covered]);
  // The crash page covers it too.
  useEffect(() => () => session.setCovered(true), [session]);
}

/** Holding one of these down repeats it; holding N must not deal twenty games. */
const REPEATING: readonly string[] = ["left", "right", "up", "down", "undo", "redo"];

/** Sends the keyboard and the controller to the table's cursor, or to the game. */
export function useControls(
  cursor: RefObject<TableCursor | null>,
  run: (command: GameCommand) => void,
  session: GameSession,
): void {
  const obey = useEffectEvent((control: Control) => {
    if ("game" in control) run(control.game);
    else cursor.current?.run(control.cursor);
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const control = keyControl(event);
    if (!control || event.defaultPrevented) return;
    const name = "game" in control ? control.game : control.cursor;
    const target = event.target as Element;
    if (target.closest("input:not([type=radio]), textarea")) return;
    if (document.querySelector("dialog[open]") && !(session.snapshot.paused && name === "pause"))
      return;
    // Space and Enter belong to the button that has the focus.
    if ((name === "pick" || name === "sendOn") && target.closest("button, a")) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name)) obey(control);
  });

  // Once a lesson or a puzzle has its verdict, the controller works the buttons that lead on.
  const obeyPad = useEffectEvent((button: PadButton) => {
    const onward = session.snapshot.frozen && document.querySelector("[data-onward]");
    if (!onward || !workControls(onward, button)) obey(PAD_CONTROLS[button]);
  });

  useEffect(() => {
    addEventListener("keydown", onKey);
    const stop = watchControllers((button) => obeyPad(button));
    return () => {
      removeEventListener("keydown", onKey);
      stop();
    };
  }, []);
}
