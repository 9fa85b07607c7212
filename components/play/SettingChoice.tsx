import type { ReactNode } from "react";
import { useSettings } from "@/components/table/useSettings";
import { Segmented } from "@/components/ui/Segmented";
import { changeSettings } from "@/lib/client/play/settings";
import { CHOICES, type Settings } from "@/lib/table/settings";

type ChoiceName = {
  [N in keyof Settings]: Settings[N] extends boolean ? never : N;
}[keyof Settings];

/** The values whose label is more than a capital letter. */
const LABELS: Record<string, string> = { every: "Every card", up: "Send up" };

export function SettingChoice({ name, label }: { name: ChoiceName; label: string }): ReactNode {
  const options = CHOICES[name].map((value) => ({
    value,
    label: LABELS[value] ?? String(value).replace(/^./, (letter) => letter.toUpperCase()),
  }));
  return (
    <Segmented
      label={label}
      options={options}
      value={useSettings()[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}
