"use client";

import {
  type CSSProperties,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { isLegal, type Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import type { Intent, Response } from "@/lib/table/intent";
import { type Layout, layoutTable, type Size } from "@/lib/table/layout";
import { lightsOn } from "@/lib/table/lights";
import { Deck } from "./Deck";
import { MoveArrow } from "./MoveArrow";
import { Piles, type TableCursor } from "./Piles";
import { useCards } from "./useCards";
import { useFlourish } from "./useFlourish";
import { type HandEvents, useHand } from "./useHand";
import { usePointer } from "./usePointer";
import { useGlideTime, useSettings } from "./useSettings";
import { useTableEvents } from "./useTableEvents";

export type TableStatus = "ready" | "playing" | "paused" | "won" | "ended";

export interface TableView {
  /** Moves the cards now, to a position that a render is about to bring. */
  show: (position: Position) => void;
}

interface TableProps extends HandEvents {
  position: Position;
  /** A move to show, from its source to its destination. */
  highlight?: Move | null;
  /** A table that opens "ready" deals its cards in; a paused one covers them. */
  status?: TableStatus;
  /** Asks for a celebration when the last card goes up, and is told when it is over. */
  onCelebrated?: () => void;
  cursorRef?: Ref<TableCursor>;
  viewRef?: Ref<TableView>;
}

const SMALL_CARD_WIDTH = 72;

/** Shows a position, as large as its parent's box allows. Put it on felt. */
export function Table(props: TableProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  const { leftHanded } = useSettings();
  const layout = useMemo(() => size && layoutTable(size, leftHanded), [size, leftHanded]);

  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={box} className="size-full">
      {layout && <LaidTable layout={layout} {...props} />}
    </div>
  );
}

function LaidTable(props: TableProps & { layout: Layout }): ReactNode {
  const { layout, position, status, onCelebrated, cursorRef, viewRef } = props;
  const table = useRef<HTMLDivElement>(null);
  const deck = useRef<HTMLDivElement>(null);
  const settings = useSettings();
  const glideMs = useGlideTime();
  const covered = status === "paused";
  const playable = props.onMove !== undefined && !covered;
  const hinted = props.highlight && isLegal(position, props.highlight) ? props.highlight : null;

  const hand = useHand(position, props);
  const { held } = hand;
  const [peeking, setPeeking] = useState(false);
  const lights = useMemo(
    () => lightsOn(position, { held, hinted, peeking }),
    [position, held, hinted, peeking],
  );
  const { show, light, carry } = useCards({ deck, layout, position, lights, glideMs });
  useImperativeHandle(viewRef, () => ({ show }));
  useFlourish({ deck, layout, position, glideMs, deals: status === "ready", onCelebrated });

  function act(intent: Intent): Response {
    const response = hand.act(intent);
    light(lightsOn(position, { held: response.held ?? null, hinted, peeking }));
    return response;
  }
  const handlers = usePointer({
    ...{ table, layout, position, act, carry },
    tap: settings[`${position.rules.mode}Tap`],
    holding: held !== null,
    // Setting the same state can still cost a render, and this runs on every tap.
    peek: (on) => on !== peeking && setPeeking(on),
  });
  useTableEvents(table, playable ? handlers : null);

  const style = {
    "--card-width": `${layout.card.width}px`,
    "--card-height": `${layout.card.height}px`,
    "--step": `${layout.step}px`,
    "--glide": `${glideMs}ms`,
  } as CSSProperties;

  return (
    <div
      ref={table}
      role="group"
      aria-label="Table"
      inert={covered}
      className="card-table"
      data-status={status}
      data-playable={playable ? "" : undefined}
      data-covered={covered ? "" : undefined}
      data-four-colours={settings.fourColours ? "" : undefined}
      style={style}
    >
      <Piles {...{ layout, position, held, cursorRef }} act={playable ? act : undefined} />
      <Deck
        fourColours={settings.fourColours}
        ref={deck}
        suits={position.rules.suits}
        small={layout.card.width < SMALL_CARD_WIDTH}
      />
      {hinted && !covered && <MoveArrow layout={layout} position={position} move={hinted} />}
    </div>
  );
}
