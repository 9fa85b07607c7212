import { memo, type PointerEvent, type ReactNode } from "react";
import type { Judgement, Judgements } from "@/lib/game/keyMoments";

type Verdict = Judgement["verdict"];

/** Stripes and dots tell the three apart without colour. */
export const VERDICT_LOOKS: Record<Verdict, { name: string; className: string }> = {
  winnable: { name: "Winnable", className: "bg-accent" },
  unwinnable: {
    name: "Proven lost",
    className:
      "bg-[repeating-linear-gradient(135deg,var(--color-danger)_0_4px,var(--color-danger-soft)_4px_6px)]",
  },
  unknown: {
    name: "Undecided",
    className:
      "bg-sunken bg-[radial-gradient(var(--color-edge)_1px,transparent_1.5px)] bg-size-[5px_5px]",
  },
};

interface ReviewChartProps {
  judgements: Judgements;
  index: number;
  /** The stops to flag, each with its tone. */
  marks: readonly { stop: number; losing: boolean }[];
  onSeek: (index: number) => void;
}

/** The best-known moves left along the game, over a strip of verdicts. */
export function ReviewChart({ judgements, index, marks, onSeek }: ReviewChartProps): ReactNode {
  const last = judgements.length - 1;
  const left = (stop: number): string => `${(100 * stop) / last}%`;

  function seek(event: PointerEvent<HTMLDivElement>): void {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    onSeek(Math.round((last * (event.clientX - box.left)) / box.width));
  }

  return (
    <div
      role="img"
      aria-label="Chart of the best-known moves left and of each position's verdict. The review lists its key moments."
      onPointerDown={seek}
      onPointerMove={seek}
      className="relative mx-2 cursor-pointer touch-pan-y forced-color-adjust-none select-none"
    >
      <Plot judgements={judgements} />
      {marks.map(({ stop, losing }) => (
        <span
          key={stop}
          style={{ left: left(stop) }}
          className={`absolute bottom-3.5 grid size-4.5 -translate-x-1/2 place-items-center rounded-full text-xs leading-none font-bold text-on-accent ring-2 ring-page ${losing ? "bg-danger" : "bg-warning"}`}
        >
          {losing ? "×" : "?"}
        </span>
      ))}
      <span
        style={{ left: left(index) }}
        className="absolute inset-y-0 w-0.5 -translate-x-1/2 bg-ink"
      />
    </div>
  );
}

const Plot = memo(function Plot({ judgements }: { judgements: Judgements }): ReactNode {
  const last = judgements.length - 1;
  const most = Math.max(1, ...judgements.map((each) => each?.movesLeft ?? 0));
  const stretches = stretchesOf(judgements);
  const edge = (stop: number): number => Math.min(Math.max(stop - 0.5, 0), last);
  return (
    <>
      <svg
        viewBox={`0 0 ${last} ${most * 1.05}`}
        preserveAspectRatio="none"
        className="h-11 w-full -scale-y-100"
      >
        {stretches
          .filter(({ verdict }) => verdict === "winnable")
          .map(({ from, to }) => {
            const heights = judgements.slice(from, to).map((each) => each!.movesLeft!);
            const points = `${edge(from)},${heights[0]} ${heights.map((height, at) => `${from + at},${height}`).join(" ")} ${edge(to)},${heights.at(-1)}`;
            return (
              <g key={from}>
                <polygon
                  points={`${edge(from)},0 ${points} ${edge(to)},0`}
                  className="fill-accent/20"
                />
                <polyline
                  points={points}
                  vectorEffect="non-scaling-stroke"
                  className="fill-none stroke-accent stroke-2"
                />
              </g>
            );
          })}
      </svg>
      <div className="flex h-3 overflow-hidden rounded-b-md">
        {stretches.map(({ verdict, from, to }) => (
          <span
            key={from}
            data-verdict={verdict}
            style={{ flexGrow: 2 * (edge(to) - edge(from)) }}
            className={VERDICT_LOOKS[verdict].className}
          />
        ))}
      </div>
    </>
  );
});

function stretchesOf(judgements: Judgements): { verdict: Verdict; from: number; to: number }[] {
  const stretches: ReturnType<typeof stretchesOf> = [];
  judgements.forEach((judgement, stop) => {
    const verdict = judgement?.verdict ?? "unknown";
    const current = stretches.at(-1);
    if (current?.verdict === verdict) current.to++;
    else stretches.push({ verdict, from: stop, to: stop + 1 });
  });
  return stretches;
}
