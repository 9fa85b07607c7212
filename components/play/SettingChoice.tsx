import type { ReactNode } from "react";
import { useSettings } from "@/components/table/useSettings";
import { Segmented } from "@/components/ui/fields";
import { changeSettings } from "@/lib/client/play/settings";
import { CHOICES, type Settings } from "@/lib/table/settings";

type ChoiceName = {
  [N in keyof Settings]: Settings[N] extends boolean ? never : N;
}[keyof Settings];

interface SettingChoiceProps<Name extends ChoiceName> {
  name: Name;
  label: string;
  note?: string;
  labelOf: (value: Settings[Name]) => string;
}

export function SettingChoice<Name extends ChoiceName>(props: SettingChoiceProps<Name>): ReactNode {
  const { name, label, note, labelOf } = props;
  const values = CHOICES[name] as readonly unknown[] as readonly Settings[Name][];
  return (
    <Segmented
      label={label}
      note={note}
      options={values.map((value) => ({ value, label: labelOf(value) }))}
      value={useSettings()[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}
