import type { ReactNode } from "react";

interface Bar {
  readonly value: number;
  /** Its figures in words, for a pointer's tooltip and for a screen reader. */
  readonly description: string;
  /** A level to compare it with, drawn as a line across it. */
  readonly mark?: number | null;
  readonly highlighted?: boolean;
}

interface BarChartProps {
  label: string;
  bars: readonly Bar[];
  /** The distances between grid lines to choose from, rising. */
  steps?: readonly number[];
  formatValue: (value: number) => string;
  /** What the left and the right end stand for. */
  ends: readonly [string, string];
}

const ROUND_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
const MOST_LINES = 4;
/** So that a few bars do not swell to fill the chart. */
const FEWEST_PLACES = 8;

/** It is laid out in percentages, so that its text keeps one size at any width. */
export function BarChart({
  label,
  bars,
  steps = ROUND_STEPS,
  formatValue,
  ends,
}: BarChartProps): ReactNode {
  const highest = Math.max(1, ...bars.map(({ value, mark }) => Math.max(value, mark ?? 0)));
  const step =
    steps.find((size) => size * MOST_LINES >= highest) ?? Math.ceil(highest / MOST_LINES);
  const lines = Math.ceil(highest / step);
  const height = (value: number): number => (100 * value) / (lines * step);
  const place = 100 / bars.length;
  const width = 80 / Math.max(bars.length, FEWEST_PLACES);

  return (
    <div className="pt-2 pl-12 text-xs text-muted tabular-nums">
      <svg role="img" aria-label={label} className="h-36 w-full overflow-visible">
        {Array.from({ length: lines + 1 }, (_, line) => {
          const y = `${100 - height(line * step)}%`;
          return (
            <g key={line}>
              <line x2="100%" y1={y} y2={y} className="stroke-line" />
              <text x={-8} y={y} dy="0.35em" textAnchor="end" fill="currentColor">
                {formatValue(line * step)}
              </text>
            </g>
          );
        })}
        {bars.map((bar, index) => {
          const left = place * (index + 0.5) - width / 2;
          const markY = `${100 - height(bar.mark ?? 0)}%`;
          return (
            <g key={index}>
              <title>{bar.description}</title>
              <rect
                x={`${left}%`}
                y={`${100 - height(bar.value)}%`}
                width={`${width}%`}
                height={`${height(bar.value)}%`}
                rx={2}
                className={bar.highlighted ? "fill-gold stroke-ink" : "fill-accent"}
              />
              {typeof bar.mark === "number" && (
                <rect
                  x={`${left}%`}
                  y={markY}
                  width={`${width}%`}
                  height={4}
                  transform="translate(0 -2)"
                  className="fill-gold stroke-on-gold"
                />
              )}
            </g>
          );
        })}
      </svg>
      <div aria-hidden className="mt-1.5 flex justify-between">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
      <ul className="sr-only">
        {bars.map((bar, index) => (
          <li key={index}>{bar.description}</li>
        ))}
      </ul>
    </div>
  );
}

/** Only the shape, and where the highlighted bar stands in it. */
export function SmallBarChart({ label, bars }: Pick<BarChartProps, "label" | "bars">): ReactNode {
  const highest = Math.max(...bars.map(({ value }) => value));
  return (
    <div
      role="img"
      aria-label={label}
      className="flex h-10 items-end justify-center gap-px border-b border-edge"
    >
      {bars.map(({ value, highlighted, description }, index) => (
        <div
          key={index}
          title={description}
          style={{ height: value > 0 ? `max(3px, ${(100 * value) / highest}%)` : 0 }}
          className={`max-w-3 flex-1 rounded-t-xs ${highlighted ? "z-1 min-h-2 min-w-1.5 bg-gold outline outline-ink" : "bg-accent"}`}
        />
      ))}
    </div>
  );
}

export function Figure(props: { title: string; note: string; children: ReactNode }): ReactNode {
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
