import { type RefObject, useEffect, useEffectEvent } from "react";
import { flushSync } from "react-dom";
import type { TableCursor } from "@/components/table/Piles";
import { watchControllers } from "@/lib/client/play/controller";
import { type Control, type GameCommand, keyControl, PAD_CONTROLS } from "@/lib/table/commands";

/** Holding one of these down repeats it; holding N must not deal twenty games. */
const REPEATING: readonly string[] = ["left", "right", "up", "down", "undo", "redo"];

/** Sends the keyboard and the controller to the table's cursor, or to the game. */
export function useControls(
  cursor: RefObject<TableCursor | null>,
  run: (command: GameCommand) => void,
  paused: boolean,
): void {
  const obey = useEffectEvent((control: Control) => {
    if ("game" in control) run(control.game);
    else cursor.current?.run(control.cursor);
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const control = keyControl(event);
    if (!control) return;
    const name = "game" in control ? control.game : control.cursor;
    const target = event.target as Element;
    if (target.closest("input:not([type=radio]), textarea")) return;
    if (document.querySelector("dialog[open]") && !(paused && name === "pause")) return;
    // Space and Enter belong to the button that has the focus.
    if ((name === "pick" || name === "sendOn") && target.closest("button, a")) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name)) obey(control);
  });

  useEffect(() => {
    addEventListener("keydown", onKey);
    // Two buttons can come in one poll, and the second must see what the first did.
    const stop = watchControllers((button) => flushSync(() => obey(PAD_CONTROLS[button])));
    return () => {
      removeEventListener("keydown", onKey);
      stop();
    };
  }, []);
}
