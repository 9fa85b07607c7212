import {
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Segmented } from "@/components/ui/fields";
import type { Stop } from "@/lib/game/timeline";
import { t } from "@/lib/messages/en/viewer";

const SPEEDS = [1, 2, 4, 10];

interface TransportProps {
  playback: Playback;
  last: number;
  /** Drawn over the slider, to the same scale. */
  chart?: ReactNode;
}

export function Transport({ playback, last, chart }: TransportProps): ReactNode {
  const { index, playing, goTo, toggle } = playback;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("textarea, select, dialog, input:not([type=range])")) return;
    const places: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    };
    const place = places[event.key];
    if (place !== undefined) goTo(place);
    else if (event.key === " " && !target.closest("button, summary")) toggle();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  const key = (label: string, Icon: LucideIcon, place: number): ReactNode => (
    <Button
      aria-label={label}
      title={label}
      onClick={() => goTo(place)}
      className="min-w-0 grow px-0! sm:px-3!"
    >
      <Icon aria-hidden />
    </Button>
  );

  return (
    <div className="flex flex-col gap-1">
      {chart}
      <input
        type="range"
        aria-label={t("slider")}
        aria-valuetext={t("slider-value", { index, last })}
        min={0}
        max={last}
        value={index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
        className="h-7 w-full cursor-pointer accent-accent"
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex grow-3 basis-60 gap-1.5">
          {key(t("to-start"), SkipBack, 0)}
          {key(t("back"), ChevronLeft, index - 1)}
          <Button
            variant="primary"
            aria-label={t(playing ? "pause" : "play")}
            title={t("play-key")}
            onClick={toggle}
            className="grow-2"
          >
            {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
          </Button>
          {key(t("forward"), ChevronRight, index + 1)}
          {key(t("to-end"), SkipForward, last)}
        </div>
        <div className="min-w-[min(11rem,100%)] grow">
          <Segmented
            label={t("speed")}
            hideLabel
            options={SPEEDS.map((value) => ({ value, label: t("times", { speed: value }) }))}
            value={playback.speed}
            onChange={playback.setSpeed}
          />
        </div>
      </div>
    </div>
  );
}

/** Even moves that were logged together get a moment each. */
const LEAST_GAP_MS = 120;

export interface Playback {
  readonly index: number;
  /** The game clock, which runs on between stops while playing. */
  readonly clockMs: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly goTo: (index: number) => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

interface Place {
  readonly stops: readonly Stop[];
  readonly index: number;
  readonly clockMs: number;
  readonly playing: boolean;
}

/** It stands at `opening`, wherever that goes, until it is first moved. */
export function usePlayback(stops: readonly Stop[], opening = 0): Playback {
  const last = stops.length - 1;
  const placeAt = (index: number, playing: boolean): Place => ({
    stops,
    index,
    clockMs: stops[index]!.state.timeMs,
    playing,
  });
  const start = useMemo(
    () => ({ stops, index: opening, clockMs: stops[opening]!.state.timeMs, playing: false }),
    [stops, opening],
  );
  const [chosen, setPlace] = useState<Place | null>(null);
  // Another line begins at its start.
  const place = chosen?.stops === stops ? chosen : start;
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    const { index, clockMs, playing } = place;
    if (!playing) return;
    const due = stops[index + 1]!.state.timeMs;
    const nextSecond = (Math.floor(clockMs / 1000) + 1) * 1000;
    const next: Place =
      nextSecond < due
        ? { ...place, clockMs: nextSecond }
        : { stops, index: index + 1, clockMs: due, playing: index + 1 < last };
    const timer = setTimeout(
      () => setPlace(next),
      (next.clockMs - clockMs || LEAST_GAP_MS) / speed,
    );
    return () => clearTimeout(timer);
  }, [place, speed, stops, last]);

  return {
    ...place,
    speed,
    setSpeed,
    goTo: (index) => setPlace(placeAt(Math.min(Math.max(index, 0), last), false)),
    toggle: () =>
      setPlace(place.index === last ? placeAt(0, last > 0) : { ...place, playing: !place.playing }),
  };
}
