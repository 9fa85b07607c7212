"use client";

import {
  type CSSProperties,
  type ReactNode,
  type Ref,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { isLegal, type Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { type Held, isNeededNext } from "@/lib/table/intent";
import { cardSpots, type Layout, layoutTable, type Size, type Spot } from "@/lib/table/layout";
import { Card, type Light } from "./Card";
import { MoveArrow } from "./MoveArrow";
import { Piles, type TableCursor } from "./Piles";
import { type HandEvents, useHand } from "./useHand";
import { useMotion } from "./useMotion";
import { usePointer } from "./usePointer";
import { useGlideTime, useSettings } from "./useSettings";

export type TableStatus = "ready" | "playing" | "paused" | "won" | "ended";

interface TableProps extends HandEvents {
  position: Position;
  /** A move to show, from its source to its destination. */
  highlight?: Move | null;
  /** A table that opens "ready" deals its cards in; a paused one covers them. */
  status?: TableStatus;
  /** Asks for a celebration when the last card goes up, and is told when it is over. */
  onCelebrated?: () => void;
  cursorRef?: Ref<TableCursor>;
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
  const { layout, position, status, onCelebrated, cursorRef } = props;
  const table = useRef<HTMLDivElement>(null);
  const settings = useSettings();
  const glideMs = useGlideTime();
  const spots = useMemo(() => cardSpots(layout, position), [layout, position]);
  const { held, act } = useHand(position, props);
  const tap = settings[`${position.rules.mode}Tap`];
  const { handlers, peeking } = usePointer({
    layout,
    position,
    tap,
    holding: !!held,
    act,
  });
  useMotion({ table, layout, spots, glideMs, deals: status === "ready", onCelebrated });

  const covered = status === "paused";
  const playable = props.onMove !== undefined && !covered;
  const highlight = props.highlight && isLegal(position, props.highlight) ? props.highlight : null;

  function lightOf(spot: Spot): Light | undefined {
    const isIn = (run: Held | null): boolean => run?.from === spot.pile && spot.count <= run.count;
    if (isIn(held)) return "held";
    if (isIn(highlight)) return "hint";
    return peeking && isNeededNext(position, spot.card) ? "needed" : undefined;
  }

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
      {...(playable && handlers)}
    >
      <Piles {...{ layout, position, held, cursorRef }} act={playable ? act : undefined} />
      {spots.map((spot) => (
        <Card
          key={spot.card.id}
          card={spot.card}
          pile={spot.pile}
          x={spot.x}
          y={spot.y}
          depth={spot.depth}
          height={spot.height}
          band={spot.band}
          indexSize={layout.indexSize}
          small={layout.card.width < SMALL_CARD_WIDTH}
          light={lightOf(spot)}
        />
      ))}
      {highlight && !covered && <MoveArrow layout={layout} position={position} move={highlight} />}
    </div>
  );
}
