import type { ReactNode } from "react";

interface GameSwitchProps {
  isDaily: boolean;
  onDaily: () => void;
  onPractice: () => void;
}

export function GameSwitch({ isDaily, onDaily, onPractice }: GameSwitchProps): ReactNode {
  const side = (label: string, chosen: boolean, choose: () => void): ReactNode => (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={choose}
      className="rounded-full border border-transparent px-3 text-sm font-semibold aria-pressed:bg-chalk aria-pressed:text-on-gold sm:px-5"
    >
      {label}
    </button>
  );
  return (
    <div role="group" aria-label="Game" className="flex shrink-0 rounded-full bg-black/30">
      {side("Daily", isDaily, onDaily)}
      {side("Practice", !isDaily, onPractice)}
    </div>
  );
}
