import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface Way {
  label: string;
  /** Null at the end of the range. */
  go: (() => void) | null;
}

/** Back and forward through days, months or pages, around a word on where one is. */
export function Stepper(props: { back: Way; forward: Way; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2">
      <StepButton {...props.back} icon={<ChevronLeft aria-hidden />} />
      <div aria-live="polite" className="min-w-0 text-center">
        {props.children}
      </div>
      <StepButton {...props.forward} icon={<ChevronRight aria-hidden />} />
    </div>
  );
}

function StepButton({ label, go, icon }: Way & { icon: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      // Unlike `disabled`, this keeps the keyboard's focus on reaching the end.
      aria-disabled={!go}
      onClick={() => go?.()}
      className="grid size-11 shrink-0 place-items-center rounded-full bg-sunken hover:brightness-95 aria-disabled:cursor-default! aria-disabled:opacity-35"
    >
      {icon}
    </button>
  );
}
