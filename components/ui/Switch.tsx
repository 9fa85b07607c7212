import type { ReactNode } from "react";

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center justify-between gap-3 font-medium">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full bg-edge bg-[radial-gradient(circle,var(--color-surface)_0.62rem,transparent_0.68rem)] bg-size-[1.75rem_1.75rem] bg-left bg-no-repeat transition-[background-position] checked:bg-accent checked:bg-right forced-colors:appearance-auto"
      />
    </label>
  );
}
