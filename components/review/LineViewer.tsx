import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { playLink } from "@/lib/client/review/positionLink";
import { isWon } from "@/lib/engine/position";
import type { Stop } from "@/lib/game/timeline";
import { formatMove } from "@/lib/notation/moveText";
import { Stage } from "./Stage";
import { TakeAway } from "./TakeAway";
import { usePlayback } from "./usePlayback";
import { Workbench } from "./Workbench";

interface LineViewerProps {
  stops: readonly Stop[];
  number?: number;
  /** What this line is. */
  children: ReactNode;
}

/** A winning line to step through, or a position alone. */
export function LineViewer({ stops, number, children }: LineViewerProps): ReactNode {
  const playback = usePlayback(stops);
  const { index } = playback;
  const { position } = stops[index]!.state;
  const link = playLink(position, index === 0 ? number : undefined);
  return (
    <Workbench stage={<Stage stops={stops} playback={playback} />}>
      <Panel className="flex flex-col gap-3 sm:p-4!">
        {children}
        {stops.length > 1 && (
          <ol
            aria-label="Moves"
            className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1"
          >
            {stops.slice(1).map(({ moves }, before) => (
              <li key={before}>
                <button
                  type="button"
                  aria-current={before === index ? "step" : undefined}
                  onClick={() => playback.goTo(before)}
                  className="h-8 w-full rounded-lg bg-sunken text-sm font-semibold tabular-nums aria-[current]:bg-accent aria-[current]:text-on-accent"
                >
                  {formatMove(stops[before]!.state.position, moves[0]!)}
                </button>
              </li>
            ))}
          </ol>
        )}
        {link && !isWon(position) && (
          <ButtonLink variant="primary" href={link}>
            Play on from here
          </ButtonLink>
        )}
        <TakeAway position={position} end={stops.at(-1)!.state} number={number} />
      </Panel>
    </Workbench>
  );
}
