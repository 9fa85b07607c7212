import { type ReactNode, useEffect, useMemo, useReducer } from "react";
import { SettingChoice } from "@/components/play/SettingChoice";
import { useFromHistory } from "@/components/site/useFromHistory";
import { useSettings } from "@/components/table/useSettings";
import type { Day } from "@/lib/api/daily";
import { serverNow } from "@/lib/client/network/serverClock";
import { personalBests } from "@/lib/client/storage/history";
import type { Level } from "@/lib/engine/rules";
import { arcadeMultiplier } from "@/lib/game/score";
import { bestsKey } from "@/lib/game/statsSummary";
import { MODE_NAMES } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/game";
import { formatNumber } from "@/lib/messages/format";
import { bestsText } from "./useRecord";

/** The level that new practice games are dealt at. */
export function usePracticeLevel(): Level {
  const { mode, cells, suits } = useSettings();
  return useMemo(() => ({ mode, cells, suits }), [mode, cells, suits]);
}

export function LevelPicker(): ReactNode {
  const level = usePracticeLevel();
  const isTight = level.cells <= 2;
  const about =
    level.mode === "classic"
      ? t("about-classic")
      : t("about-arcade", { factor: arcadeMultiplier(level) });
  return (
    <div className="grid-fit-2 gap-x-3 gap-y-2">
      <div className="col-span-full">
        <SettingChoice name="mode" label={t("mode")} labelOf={(mode) => MODE_NAMES[mode]} />
      </div>
      <SettingChoice name="cells" label={t("cells")} labelOf={formatNumber} />
      <SettingChoice name="suits" label={t("suits")} labelOf={formatNumber} />
      <div className="col-span-full">
        <SettingChoice
          name="grade"
          label={t("difficulty")}
          labelOf={(grade) => t("grade", { grade })}
        />
      </div>
      <div className="col-span-full">
        <p
          aria-live="polite"
          className={`text-sm ${isTight ? "font-semibold text-warning" : "text-muted"}`}
        >
          {isTight ? t("about-tight", level) : about}
        </p>
        <YourBest of={level} />
      </div>
    </div>
  );
}

export function YourBest({ of }: { of: Level | "daily" }): ReactNode {
  const bests = useFromHistory(bestsKey(of), () => personalBests(of));
  return (
    <p className="text-sm text-muted">
      {t("your-best")}{" "}
      {bests !== undefined && (
        <strong className="font-semibold text-ink">{bests ? bestsText(bests) : t("no-win")}</strong>
      )}
    </p>
  );
}

export function gradeAndPar({ grade, par }: Pick<Day, "grade" | "par">): string {
  return t("with-par", { name: t("grade", { grade }), par });
}

export function NextDaily({ at, short }: { at: string; short?: boolean }): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 15_000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(1, Math.ceil((Date.parse(at) - serverNow()) / 60_000));
  const wait = t("wait", { hours: Math.floor(left / 60), minutes: left % 60 });
  return <>{t(short ? "next-in" : "next-daily-in", { wait })}</>;
}
