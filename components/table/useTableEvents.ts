import { type RefObject, useEffect, useEffectEvent } from "react";

/** All that a tap, a drag or a key sets off, whether or not the table has a use for it. */
const EVENT_TYPES = [
  ...["pointerover", "pointerdown", "pointermove", "pointerup", "pointercancel", "pointerout"],
  ...["pointerleave", "gotpointercapture", "lostpointercapture", "contextmenu", "focusout"],
  ...["touchstart", "touchmove", "touchend"],
  ...["mouseover", "mousedown", "mousemove", "mouseup", "mouseout"],
  ...["transitionrun", "transitionstart", "transitionend", "transitioncancel"],
];

export type TableHandlers = {
  readonly [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void;
};

/**
 * Takes the table's events at the window, before they reach React's root. React would search its
 * tree twice for each of them, which costs a slow phone more than the move itself.
 */
export function useTableEvents(
  table: RefObject<HTMLElement | null>,
  handlers: TableHandlers | null,
): void {
  const handle = useEffectEvent((event: Event) =>
    handlers?.[event.type as keyof WindowEventMap]?.(event as never),
  );
  const listening = handlers !== null;

  useEffect(() => {
    if (!listening) return;
    const element = table.current!;
    function intercept(event: Event): void {
      if (!(event.target instanceof Node && element.contains(event.target))) return;
      event.stopPropagation();
      handle(event);
    }
    for (const type of EVENT_TYPES) {
      addEventListener(type, intercept, { capture: true, passive: type === "touchmove" });
    }
    return () => EVENT_TYPES.forEach((type) => removeEventListener(type, intercept, true));
  }, [table, listening]);
}
