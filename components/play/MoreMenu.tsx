import {
  CircleHelp,
  Flag,
  Hash,
  type LucideIcon,
  Pause,
  Redo2,
  RotateCcw,
  Settings,
  Shuffle,
} from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { GameCommand } from "@/lib/table/commands";

const ITEMS: readonly [GameCommand, string, LucideIcon][] = [
  ["redo", "Redo", Redo2],
  ["pause", "Pause", Pause],
  ["restart", "Restart", RotateCcw],
  ["newDeal", "New deal", Shuffle],
  ["dealByNumber", "Deal by number", Hash],
  ["end", "End game", Flag],
  ["settings", "Settings", Settings],
  ["help", "Help", CircleHelp],
];

interface MoreMenuProps {
  can: (command: GameCommand) => boolean;
  run: (command: GameCommand) => void;
  onClose: () => void;
}

export function MoreMenu({ can, run, onClose }: MoreMenuProps): ReactNode {
  return (
    <Dialog title="More" onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        {ITEMS.map(([command, label, Icon]) => (
          <Button
            key={command}
            disabled={!can(command)}
            className="min-h-14 justify-start! text-left! leading-tight"
            onClick={() => {
              onClose();
              run(command);
            }}
          >
            <Icon aria-hidden className="text-accent" />
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
