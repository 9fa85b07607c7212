import type { ReactNode } from "react";
import type { GameSummary } from "@/lib/game/statsSummary";
import { counted, formatClock, formatNumber } from "@/lib/game/wording";
import { BarChart } from "./BarChart";
import { formatStart, gameName } from "./gameText";

const WINS_SHOWN = 20;
const TIME_STEPS = [15, 30, 60, 120, 300, 600, 900, 1800, 3600].map((seconds) => 1000 * seconds);

export function WinCharts({ games }: { games: readonly GameSummary[] }): ReactNode {
  const wins = games.filter(({ won }) => won).slice(-WINS_SHOWN);
  const [first, last] = [wins[0], wins.at(-1)];
  if (!first || !last) return <p className="text-muted">The charts begin with your first win.</p>;

  const span = wins.length === 1 ? "your win" : `your last ${wins.length} wins`;
  const ends = [formatStart(first), formatStart(last)] as const;
  const withPar = wins.filter(({ par }) => par !== null);
  const overPar = Math.round(mean(withPar.map(({ moves, par }) => moves - par!)));
  return (
    <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
      <Figure
        title="Moves against par"
        note={
          withPar.length > 0
            ? `Gold marks par. On average ${counted(Math.abs(overPar), "move")} ${overPar < 0 ? "under" : "over"} it.`
            : "No par is known for these deals."
        }
      >
        <BarChart
          label={`Moves and par in ${span}`}
          ends={ends}
          formatValue={formatNumber}
          bars={wins.map((game) => ({
            value: game.moves,
            mark: game.par,
            description: `${gameName(game)}: ${counted(game.moves, "move")}${game.par === null ? "" : `, par ${game.par}`}`,
          }))}
        />
      </Figure>
      <Figure
        title="Time"
        note={`On average ${formatClock(mean(wins.map(({ timeMs }) => timeMs)))}, over ${span}.`}
      >
        <BarChart
          label={`Time taken in ${span}`}
          ends={ends}
          steps={TIME_STEPS}
          formatValue={formatClock}
          bars={wins.map((game) => ({
            value: game.timeMs,
            description: `${gameName(game)}: ${formatClock(game.timeMs)}`,
          }))}
        />
      </Figure>
    </div>
  );
}

function Figure(props: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <figure>
      <figcaption className="mb-2">
        <h3 className="font-semibold">{props.title}</h3>
        <p className="text-sm text-muted">{props.note}</p>
      </figcaption>
      {props.children}
    </figure>
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
