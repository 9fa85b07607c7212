import {
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "@/components/ui/Button";
import { Segmented } from "@/components/ui/Segmented";
import type { Playback } from "./usePlayback";

const SPEEDS = [1, 2, 4, 10].map((value) => ({ value, label: `${value}×` }));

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
    <Button aria-label={label} title={label} onClick={() => goTo(place)} className="grow px-3!">
      <Icon aria-hidden />
    </Button>
  );

  return (
    <div className="flex flex-col gap-1">
      {chart}
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`Step ${index} of ${last}`}
        min={0}
        max={last}
        value={index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
        className="h-7 w-full cursor-pointer accent-accent"
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex grow-3 gap-1.5">
          {key("To the start", SkipBack, 0)}
          {key("Step back", ChevronLeft, index - 1)}
          <Button
            variant="primary"
            aria-label={playing ? "Pause" : "Play"}
            title="Space"
            onClick={toggle}
            className="grow-2"
          >
            {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
          </Button>
          {key("Step forward", ChevronRight, index + 1)}
          {key("To the end", SkipForward, last)}
        </div>
        <div className="min-w-44 grow">
          <Segmented
            label="Speed"
            hideLabel
            options={SPEEDS}
            value={playback.speed}
            onChange={playback.setSpeed}
          />
        </div>
      </div>
    </div>
  );
}
