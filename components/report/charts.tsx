import type { ReactNode } from "react";
import { BarChart, Figure } from "@/components/stats/BarChart";
import type { Day } from "@/lib/api/daily";
import type { Report, Spread } from "@/lib/api/report";
import { againstPar } from "@/lib/api/share";
import type { GameState } from "@/lib/game/state";
import { winRate } from "@/lib/game/statsLevels";
import { t } from "@/lib/messages/en/report";
import { formatClock, formatNumber } from "@/lib/messages/format";

/** The real players beside the simulated one, who cannot undo either. */
export function Rates({ day, report }: { day: Day; report: Report }): ReactNode {
  const { played, won, gaveUp, sample, routes } = report;
  const finished = won + gaveUp;
  // As a share of the sample's wins, so that it can never pass the real wins.
  const unaided = (won * sample.unaided) / Math.max(1, routes[0]!.stations[0]!.won);
  return (
    <section>
      <h3 className="mb-1 font-semibold">{t("rates")}</h3>
      <dl className="grid gap-2">
        <Rate name={t("real-rate")} percent={winRate(won, played)} />
        <Rate
          name={t(sample.games < finished ? "unaided-rate-sampled" : "unaided-rate")}
          percent={winRate(unaided, played)}
        />
        {typeof day.forgiveness === "number" && (
          <Rate simulated name={t("simulated-rate")} percent={day.forgiveness} />
        )}
      </dl>
    </section>
  );
}

function Rate(props: { name: string; percent: number; simulated?: boolean }): ReactNode {
  const { name, percent, simulated } = props;
  return (
    <div className="relative flex items-end justify-between gap-3 pb-3 text-sm">
      <dt className="text-muted">{name}</dt>
      <dd className="font-semibold tabular-nums">
        {t("percent", { percent })}
        <span className="absolute inset-x-0 bottom-0 h-2.5 overflow-hidden rounded-full bg-sunken">
          <span
            style={{ width: `${percent}%` }}
            className={`block h-full ${simulated ? "bg-edge" : "bg-accent"}`}
          />
        </span>
      </dd>
    </div>
  );
}

interface SpreadsProps {
  par: number;
  report: Report;
  /** The player's win. */
  own: GameState | null;
}

export function Spreads({ par, report: { won, moves, timeMs }, own }: SpreadsProps): ReactNode {
  if (!moves || !timeMs) return null;
  const { best, median } = moves;
  const gap = againstPar(median, par);
  if (won === 1) {
    return <p>{t("only-win", { best, time: formatClock(timeMs.best), ...gap })}</p>;
  }
  return (
    <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
      <Figure title={t("moves")} note={t("moves-note", { best, median, par, ...gap })}>
        <SpreadChart
          label={t("moves-chart")}
          spread={moves}
          own={own?.moves}
          name={(moves) => (moves === par ? t("moves-start", { par }) : t("moves-end", { moves }))}
          describe={(bar) => t("moves-bar", bar)}
        />
      </Figure>
      <Figure
        title={t("times")}
        note={t("times-note", {
          best: formatClock(timeMs.best),
          median: formatClock(timeMs.median),
        })}
      >
        <SpreadChart
          label={t("times-chart")}
          spread={timeMs}
          own={own?.timeMs}
          name={formatClock}
          describe={(bar) =>
            t("times-bar", { ...bar, from: formatClock(bar.from), to: formatClock(bar.to) })
          }
        />
      </Figure>
      {own && <p className="text-sm text-muted sm:col-span-2">{t("own-note")}</p>}
    </div>
  );
}

interface SpreadChartProps {
  label: string;
  spread: Spread;
  own: number | undefined;
  name: (figure: number) => string;
  describe: (bar: { from: number; to: number; span: string; count: number }) => string;
}

function SpreadChart({ label, spread, own, name, describe }: SpreadChartProps): ReactNode {
  const { step, counts } = spread;
  const last = counts.length - 1;
  const bars = counts.map((count, index) => {
    const from = spread.from + index * step;
    const span = index === last ? "open" : step === 1 ? "single" : "range";
    const bar = describe({ from, to: from + step - 1, span, count });
    const highlighted = own !== undefined && own >= from && (index === last || own < from + step);
    return { value: count, highlighted, description: highlighted ? t("own-bar", { bar }) : bar };
  });
  const end = t("or-more", { figure: name(spread.from + last * step) });
  return (
    <BarChart
      label={label}
      bars={bars}
      formatValue={formatNumber}
      ends={[name(spread.from), last > 0 ? end : ""]}
    />
  );
}
