import type { ReactNode } from "react";
import { Table } from "@/components/table/Table";
import type { Move } from "@/lib/engine/moves";
import { scoreOf } from "@/lib/game/score";
import type { Stop } from "@/lib/game/timeline";
import { formatClock, formatNumber } from "@/lib/game/wording";
import { describeMove } from "@/lib/table/describe";
import { Transport } from "./Transport";
import type { Playback } from "./usePlayback";

const COMMANDS: Record<string, string> = {
  undo: "Undo",
  hint: "A hint",
  restart: "Back to the deal",
  end: "Given up",
};

interface StageProps {
  stops: readonly Stop[];
  playback: Playback;
  /** A real game has a clock, hints and a score; a solver's line has only its count. */
  scored?: boolean;
  /** Shown in place of the move that comes next. */
  better?: Move;
  chart?: ReactNode;
}

/** The table at one stop, with the next move drawn on it, and the controls to move along. */
export function Stage({ stops, playback, scored, better, chart }: StageProps): ReactNode {
  const { index, playing, clockMs } = playback;
  const { state } = stops[index]!;
  const figures = scored
    ? {
        Moves: state.moves,
        Time: formatClock(clockMs),
        Hints: state.hints,
        Score: formatNumber(scoreOf(state)),
      }
    : stops.length > 1 && { Moves: `${state.moves} of ${stops.at(-1)!.state.moves}` };
  return (
    <section aria-label="Replay" className="flex min-w-0 scroll-mt-2 flex-col gap-2">
      <div className="felt -mx-4 overflow-hidden sm:mx-0 sm:rounded-2xl">
        {figures && (
          <dl className="flex justify-center gap-x-4 bg-black/25 px-2 py-1.5 text-sm sm:gap-x-8">
            {Object.entries(figures).map(([name, figure]) => (
              <div key={name} className="flex gap-1.5">
                <dt className="text-chalk-dim">{name}</dt>
                <dd data-figure={name} className="font-semibold tabular-nums">
                  {figure}
                </dd>
              </div>
            ))}
          </dl>
        )}
        {/* In a wider box the table would move its cells and foundations to the sides. */}
        <div className="mx-auto aspect-[1.75] h-[min(92vw,max(16rem,100dvh-24.5rem),42rem)] max-w-full">
          <Table
            position={state.position}
            highlight={playing ? null : (better ?? stops[index + 1]?.moves[0])}
          />
        </div>
        {stops.length > 1 && (
          <p
            aria-live={playing ? "off" : "polite"}
            className="grid min-h-11 place-items-center bg-black/25 px-3 text-center text-sm font-medium sm:min-h-8"
          >
            {better ? `Better: ${describeMove(state.position, better)}` : caption(stops, index)}
          </p>
        )}
      </div>
      {stops.length > 1 && <Transport playback={playback} last={stops.length - 1} chart={chart} />}
    </section>
  );
}

function caption(stops: readonly Stop[], index: number): string {
  const { position, status } = stops[index]!.state;
  const next = stops[index + 1];
  if (!next) return { won: "Won", ended: "Given up here", playing: "The game stops here" }[status];
  const [move] = next.moves;
  if (!move) return `Next: ${COMMANDS[next.did!]}`;
  return `${next.did === "redo" ? "Next, a redo" : "Next"}: ${describeMove(position, move)}`;
}
