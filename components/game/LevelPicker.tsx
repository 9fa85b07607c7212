import type { ReactNode } from "react";
import { SettingChoice } from "@/components/play/SettingChoice";
import { useSettings } from "@/components/table/useSettings";
import type { Level } from "@/lib/engine/rules";
import { arcadeMultiplier } from "@/lib/game/score";
import { YourBest } from "./YourBest";

/** The level that new practice games are dealt at. */
export function usePracticeLevel(): Level {
  const { mode, cells, suits } = useSettings();
  return { mode, cells, suits };
}

export function LevelPicker(): ReactNode {
  const level = usePracticeLevel();
  const isTight = level.cells === 2;
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2">
      <div className="col-span-2">
        <SettingChoice name="mode" label="Mode" />
      </div>
      <SettingChoice name="cells" label="Free cells" />
      <SettingChoice name="suits" label="Suits" />
      <div className="col-span-2">
        <p
          aria-live="polite"
          className={`text-sm ${isTight ? "font-semibold text-warning" : "text-muted"}`}
        >
          {isTight ? "Two cells is very tight, but every deal can be won." : describe(level)}
        </p>
        <YourBest of={level} />
      </div>
    </div>
  );
}

function describe(level: Level): string {
  if (level.mode === "classic") return "The traditional game.";
  return `Streaks and pull-backs, at ×${arcadeMultiplier(level)} points.`;
}
