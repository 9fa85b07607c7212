import {
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useStore } from "@/components/site/useStore";
import { openDialogs } from "@/components/ui/Dialog";
import { afterPaint } from "@/lib/client/play/session";
import { suitsInPlay } from "@/lib/engine/card";
import { isFoundation, type Pile, pileIndex } from "@/lib/engine/pile";
import { pilesOf, type Position } from "@/lib/engine/position";
import type { GameSession } from "@/lib/session/session";
import { type CursorCommand, intentAt, nextPile } from "@/lib/table/controls";
import { describePile } from "@/lib/table/describe";
import type { Held } from "@/lib/table/intent";
import { cardOrigin, type Layout, pileOrigin } from "@/lib/table/layout";
import { pictureStyle } from "./art/sheet";
import { translate } from "./Card";

/** How the keyboard and the controller reach the table. */
export interface TableCursor {
  run(command: CursorCommand): void;
}

interface PilesProps {
  layout: Layout;
  position: Position;
  held: Held | null;
  /** Absent on a table that is only for looking at. */
  session: GameSession | undefined;
  cursorRef: Ref<TableCursor> | undefined;
}

/** A page that has just loaded leaves the focus alone. Once it has moved, the table is its home. */
let focusHasMoved = false;

/** The bases of the piles. They carry the focus, and are what a screen reader operates. */
export function Piles({ layout, position, held, session, cursorRef }: PilesProps): ReactNode {
  const cursor = useRef<Pile>("1");
  const [tabStop, setTabStop] = useState<Pile>("1");
  const bases = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);

  function drawRing(): void {
    const now = session?.snapshot.game.state.position ?? position;
    const { x, y } = cardOrigin(layout, now, cursor.current);
    ring.current!.style.transform = translate(x, y);
  }
  useLayoutEffect(drawRing);

  function moveCursor(pile: Pile): void {
    if (pile === cursor.current) return;
    cursor.current = pile;
    drawRing();
    afterPaint(() => setTabStop(pile));
  }

  function run(command: CursorCommand): void {
    const intent = intentAt(cursor.current, session?.snapshot.held ?? null, command);
    if (typeof intent === "string") moveCursor(nextPile(layout, position, cursor.current, intent));
    else session?.dispatch(intent);
    takeFocus();
  }
  useImperativeHandle(cursorRef, () => ({ run }));

  function takeFocus(): void {
    focusHasMoved = true;
    const base = bases.current!.querySelector<HTMLElement>(`[data-pile="${cursor.current}"]`)!;
    base.focus({ preventScroll: true });
  }
  const underDialog = useStore(openDialogs, 0) > 0;
  useEffect(() => {
    if (!cursorRef) return;
    if (underDialog) focusHasMoved = true;
    // A player who types their moves goes on typing.
    else if (focusHasMoved && !document.activeElement?.matches("input")) takeFocus();
  }, [cursorRef, underDialog]);

  const labels = useMemo(
    () => pilesOf(position).map((pile) => describePile(position, pile)),
    [position],
  );
  return (
    <div ref={bases}>
      {pilesOf(position).map((pile, index) => {
        const { x, y } = pileOrigin(layout, pile);
        const operable = session && {
          tabIndex: pile === tabStop ? 0 : -1,
          "aria-pressed": held?.from === pile,
          onFocus: () => moveCursor(pile),
          // A click that no pointer made comes from assistive technology.
          onClick: ({ detail }: { detail: number }) => {
            if (detail > 0) return;
            moveCursor(pile);
            run("pick");
          },
        };
        return (
          <div
            key={pile}
            role={session ? "button" : "img"}
            aria-label={labels[index]}
            className="pile-base"
            data-pile={pile}
            style={{ left: x, top: y }}
            tabIndex={cursorRef ? -1 : undefined}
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
      <div ref={ring} className="pile-mark" data-mark="cursor" />
    </div>
  );
}
