import { type ReactNode, type Ref, useImperativeHandle, useMemo, useRef, useState } from "react";
import { suitsInPlay } from "@/lib/engine/card";
import { isColumn, isFoundation, type Pile, pileIndex } from "@/lib/engine/pile";
import { pilesOf, type Position } from "@/lib/engine/position";
import type { CursorCommand } from "@/lib/table/commands";
import { nextPile } from "@/lib/table/cursor";
import { describePile } from "@/lib/table/describe";
import type { Held, Intent } from "@/lib/table/intent";
import { cardOrigin, type Layout, pileOrigin } from "@/lib/table/layout";
import { afterPaint } from "./afterPaint";
import { pictureStyle } from "./art/sheet";
import { translate } from "./motion";

/** How the keyboard and the controller reach the table. */
export interface TableCursor {
  run(command: CursorCommand): void;
}

interface PilesProps {
  layout: Layout;
  position: Position;
  held: Held | null;
  /** Absent on a table that is only for looking at. */
  act: ((intent: Intent) => void) | undefined;
  cursorRef: Ref<TableCursor> | undefined;
}

/** The bases of the piles. They carry the focus, and are what a screen reader operates. */
export function Piles({ layout, position, held, act, cursorRef }: PilesProps): ReactNode {
  const [cursor, setCursor] = useState<Pile>("1");
  const bases = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);

  function pick(pile: Pile): void {
    const isSecond = held?.from === pile;
    if (isSecond) act?.({ type: "sendOn", pile });
    else act?.({ type: "tap", hit: { pile, count: 1 }, setting: "select" });
  }

  function ringAt(pile: Pile): string {
    const { x, y } = cardOrigin(layout, position, pile);
    return translate(x, y);
  }

  function moveCursor(pile: Pile): void {
    if (pile === cursor) return;
    ring.current!.style.transform = ringAt(pile);
    afterPaint(() => setCursor(pile));
  }

  function run(command: CursorCommand): void {
    let focus = cursor;
    if (command === "pick") pick(cursor);
    else if (command === "putBack" || (command === "backOrSendOn" && held))
      act?.({ type: "putBack" });
    else if (command === "sendOn" || command === "backOrSendOn") {
      act?.({ type: "sendOn", pile: held?.from ?? cursor });
    } else if (
      (command === "up" || command === "down") &&
      held?.from === cursor &&
      isColumn(cursor)
    ) {
      act?.({ type: "holdMore", by: command === "up" ? 1 : -1 });
    } else focus = nextPile(layout, position, cursor, command);
    moveCursor(focus);
    const base = bases.current!.querySelector<HTMLElement>(`[data-pile="${focus}"]`)!;
    base.focus({ preventScroll: true });
  }
  useImperativeHandle(cursorRef, () => ({ run }));

  const labels = useMemo(
    () => pilesOf(position).map((pile) => describePile(position, pile)),
    [position],
  );
  return (
    <div ref={bases}>
      {pilesOf(position).map((pile, index) => {
        const { x, y } = pileOrigin(layout, pile);
        const operable = act && {
          tabIndex: pile === cursor ? 0 : -1,
          "aria-pressed": held?.from === pile,
          onFocus: () => moveCursor(pile),
          // A click that no pointer made comes from assistive technology.
          onClick: ({ detail }: { detail: number }) => detail === 0 && pick(pile),
        };
        return (
          <div
            key={pile}
            role={act ? "button" : "img"}
            aria-label={labels[index]}
            className="pile-base"
            data-pile={pile}
            style={{ left: x, top: y }}
            {...operable}
          >
            {isFoundation(pile) && (
              <span
                style={pictureStyle(
                  "watermark",
                  suitsInPlay(position.rules.suits)[pileIndex(pile)]!,
                )}
              />
            )}
          </div>
        );
      })}
      <div
        ref={ring}
        className="pile-mark"
        data-mark="cursor"
        style={{ transform: ringAt(cursor) }}
      />
    </div>
  );
}
