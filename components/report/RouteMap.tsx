import { Merge, Users } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { CardWords } from "@/components/learn/CardWords";
import { Panel } from "@/components/ui/Panel";
import { keptRoute, MAP_DEPTH, type Report } from "@/lib/api/report";
import { layOutRoutes, type Spot, type SpotRow } from "@/lib/client/daily/routeMap";
import { cardPhrase, newDeck } from "@/lib/engine/card";
import type { GameState } from "@/lib/game/state";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/report";
import { t as rules } from "@/lib/messages/en/rules";
import { formatNumber, formatSentences } from "@/lib/messages/format";
import { say } from "@/lib/messages/translator";
import { MapText, SpotDialog, spotName, spotSummary } from "./spotWords";

const DECK = newDeck(4);
const ROW = "grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1";
const [LEFT, RIGHT] = ["w-[1.2em] sm:w-[3em]", "w-[3.2em] text-right"];
/** In pixels: a ribbon of one player in thousands can still be seen. */
const [THINNEST, THICKEST] = [2, 26];

/** The commonest positions after each of the first moves, top to bottom, and the ways between. */
export function RouteMap({ report, own }: { report: Report; own: GameState | null }): ReactNode {
  const [lanes] = useState(
    () => [6, 4].find((count) => matchMedia(`(width >= ${count === 6 ? 40 : 20}rem)`).matches) ?? 3,
  );
  const rows = useMemo(
    () => layOutRoutes(report, own ? keptRoute(own) : [], lanes),
    [report, own, lanes],
  );
  const [chosen, choose] = useState<Spot | null>(null);
  const { games } = report.sample;
  const finished = report.won + report.gaveUp;
  const hasOthers = rows.some(({ elsewhere }) => elsewhere > 0);

  return (
    <Panel title={t("map")}>
      <p className="text-sm text-muted">{t("map-about", { moves: MAP_DEPTH })}</p>
      <Key hasOwn={rows[0]!.spots[0]!.isOwn} />
      <ol className="-mx-2 text-[min(0.8125rem,3.5vw)] tabular-nums sm:mx-0">
        {rows.map((row, depth) => (
          <li key={depth}>
            {depth > 0 && (
              <div className={ROW}>
                <span className={LEFT} />
                <Ribbons row={row} lanes={lanes} games={games} />
                <span className={RIGHT} />
              </div>
            )}
            <div className={ROW}>
              <span aria-hidden className={`${LEFT} text-center text-muted`}>
                {depth > 0 ? (
                  formatNumber(depth)
                ) : (
                  <span className="max-sm:hidden">{t("move")}</span>
                )}
              </span>
              <div className="flex justify-center">
                {row.spots.map((spot) => (
                  <div
                    key={spot.key}
                    style={{ width: `${100 / lanes}%` }}
                    className="grid px-0.5 sm:px-1"
                  >
                    <Chip spot={spot} onClick={() => choose(spot)} />
                  </div>
                ))}
              </div>
              <span aria-hidden className={`${RIGHT} text-muted`}>
                {hasOthers &&
                  (depth === 0 ? t("elsewhere") : row.elsewhere > 0 && formatNumber(row.elsewhere))}
              </span>
            </div>
          </li>
        ))}
      </ol>
      <p className="mt-4 text-sm text-muted">
        {games < finished ? t("map-sampled", { games, finished }) : t("map-whole", { games })}
      </p>
      <MapText rows={rows} />
      {chosen && <SpotDialog spot={chosen} onClose={() => choose(null)} />}
    </Panel>
  );
}

const OWN_LINE = "stroke-ink stroke-[2.5]";
const PAR_LINE = "stroke-[#d99a00] stroke-[3] [stroke-dasharray:5_3]";

function Key({ hasOwn }: { hasOwn: boolean }): ReactNode {
  const line = (look: string): ReactNode => (
    <svg className="h-2 w-6">
      <path d="M0 4H24" className={look} />
    </svg>
  );
  return (
    <ul
      aria-hidden
      className="mt-2 mb-5 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1.5"
    >
      {hasOwn && (
        <li>
          {line(OWN_LINE)}
          {t("key-own")}
        </li>
      )}
      <li>
        {line(PAR_LINE)}
        {t("key-par")}
      </li>
      <li>
        <Users className="size-3.5" />
        {t("key-players")}
      </li>
      <li>
        <WinBar share={0.7} className="w-6 rounded-full" />
        {t("key-won")}
      </li>
      <li>
        <Merge className="size-3.5 rotate-180" />
        {t("key-meet")}
      </li>
    </ul>
  );
}

/** The ways into a row. One from a position that is not shown is a stub. */
function Ribbons({ row, lanes, games }: { row: SpotRow; lanes: number; games: number }): ReactNode {
  const paths = row.spots.flatMap((spot) =>
    spot.paths.map((path) => ({ ...path, to: spot.lane + 0.5 })),
  );
  const curve = ({ from, to }: (typeof paths)[number], aside = 0): string => {
    if (!from) return `M${to} 0.7V1`;
    const [top, bottom] = [from.lane + 0.5 + aside, to + aside];
    return `M${top} 0C${top} 0.55 ${bottom} 0.45 ${bottom} 1`;
  };
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${lanes} 1`}
      preserveAspectRatio="none"
      className="h-10 w-full fill-none *:[vector-effect:non-scaling-stroke] sm:h-12"
    >
      {paths.map(
        (path, index) =>
          path.players > 0 && (
            <path
              key={index}
              d={curve(path)}
              strokeWidth={Math.max(THINNEST, THICKEST * Math.sqrt(path.players / games))}
              className="stroke-accent opacity-30"
            />
          ),
      )}
      {paths.map(
        (path, index) =>
          path.isPar && (
            <path key={index} d={curve(path, path.isOwn ? 0.04 : 0)} className={PAR_LINE} />
          ),
      )}
      {paths.map(
        (path, index) =>
          path.isOwn && (
            <path key={index} d={curve(path, path.isPar ? -0.04 : 0)} className={OWN_LINE} />
          ),
      )}
    </svg>
  );
}

function Chip({ spot, onClick }: { spot: Spot; onClick: () => void }): ReactNode {
  const { figures, paths, isOwn, isPar } = spot;
  const move = paths[0]?.move;
  const tag = "absolute -top-[0.75em] rounded-full px-[0.45em] text-[0.8em] leading-snug font-bold";
  return (
    <button
      type="button"
      aria-label={formatSentences([
        common("sentence", { text: spotName(spot, cardPhrase) }),
        spotSummary(spot),
      ])}
      onClick={onClick}
      className={`relative flex min-h-11 min-w-0 flex-col items-center justify-between rounded-lg border-2 bg-page pt-1.5 leading-tight hover:brightness-95 ${isOwn ? "border-ink" : isPar ? "border-[#d99a00]" : "border-line"}`}
    >
      {move && isOwn && <span className={`${tag} -left-0.5 bg-ink text-surface`}>{t("you")}</span>}
      {move && isPar && (
        <span className={`${tag} -right-0.5 bg-gold text-on-gold`}>{t("par")}</span>
      )}
      {move ? (
        <span className="flex flex-wrap items-baseline justify-center gap-x-1 max-sm:flex-col max-sm:items-center">
          <span className="text-[1.2em]">
            <CardWords words={(name) => say(name(DECK[move.card]!), rules)} />
          </span>
          <CardWords
            words={(name) =>
              t("onto", {
                onto: String(move.onto),
                base: typeof move.onto === "number" ? say(name(DECK[move.onto]!), rules) : "",
              })
            }
          />
        </span>
      ) : (
        <b>{t("deal")}</b>
      )}
      <span className="flex items-center gap-0.5 py-0.5 text-muted">
        {paths.length > 1 ? (
          <Merge className="size-[0.95em] rotate-180" />
        ) : (
          <Users className="size-[0.95em]" />
        )}
        {figures ? formatNumber(figures.players) : t("few")}
      </span>
      <WinBar
        share={figures?.players ? figures.won / figures.players : null}
        className="w-full rounded-b-md"
      />
    </button>
  );
}

function WinBar({ share, className }: { share: number | null; className: string }): ReactNode {
  return (
    <span
      className={`block h-1.5 overflow-hidden ${share === null ? "" : "bg-danger/35"} ${className}`}
    >
      <span style={{ width: `${100 * (share ?? 0)}%` }} className="block h-full bg-accent" />
    </span>
  );
}
