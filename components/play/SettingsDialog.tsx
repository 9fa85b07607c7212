import type { ReactNode } from "react";
import { useSettings } from "@/components/table/useSettings";
import { Dialog } from "@/components/ui/Dialog";
import { Switch } from "@/components/ui/Switch";
import { changeSettings } from "@/lib/client/play/settings";
import { MODES } from "@/lib/engine/rules";
import { MODE_NAMES } from "@/lib/game/wording";
import { SettingChoice } from "./SettingChoice";

const SWITCHES = [
  ["sound", "Sound"],
  ["fourColours", "Four-colour deck"],
  ["leftHanded", "Left-handed layout"],
  ["hideClock", "Hide the clock"],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <div>
          {SWITCHES.map(([name, label]) => (
            <Switch
              key={name}
              label={label}
              checked={settings[name]}
              onChange={(checked) => changeSettings({ [name]: checked })}
            />
          ))}
        </div>
        <SettingChoice name="theme" label="Theme" />
        <SettingChoice name="animation" label="Animation" />
        {MODES.map((mode) => (
          <div key={mode} className="mt-1 flex flex-col gap-3 border-t border-line pt-3">
            <SettingChoice name={`${mode}AutoPlay`} label={`${MODE_NAMES[mode]}: auto-play`} />
            <SettingChoice name={`${mode}Tap`} label={`${MODE_NAMES[mode]}: a tap will`} />
          </div>
        ))}
      </div>
    </Dialog>
  );
}
