import { Play as PlayIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog } from "@/components/ui/Dialog";
import type { GameKind } from "@/lib/game/log";
import type { GameCommand } from "@/lib/table/commands";
import { onDemand } from "./onDemand";

const MoreMenu = onDemand(async () => (await import("./MoreMenu")).MoreMenu);
const SettingsDialog = onDemand(async () => (await import("./SettingsDialog")).SettingsDialog);

export type PlayDialog = "menu" | "settings" | "pause" | "end" | "restart";

const END_WARNINGS: Record<GameKind, string> = {
  practice: "It will count as a loss.",
  daily:
    "This becomes your result for the day, and cannot be played again for the board. To take a break, just leave: the game is kept.",
  race: "You give up your place in this race.",
};

interface PlayDialogsProps {
  open: PlayDialog | null;
  kind: GameKind;
  can: (command: GameCommand) => boolean;
  run: (command: GameCommand) => void;
  onConfirm: (command: "end" | "restart") => void;
  onClose: () => void;
}

export function PlayDialogs({
  open,
  kind,
  can,
  run,
  onConfirm,
  onClose,
}: PlayDialogsProps): ReactNode {
  switch (open) {
    case null:
      return null;
    case "menu":
      return <MoreMenu {...{ can, run, onClose }} />;
    case "settings":
      return <SettingsDialog onClose={onClose} />;
    case "pause":
      return (
        <Dialog title="Paused" onClose={onClose}>
          <p className="text-muted">The clock has stopped, and your game is saved.</p>
          <Button data-autofocus variant="primary" className="mt-5 w-full" onClick={onClose}>
            <PlayIcon aria-hidden /> Resume
          </Button>
        </Dialog>
      );
    case "end":
      return (
        <ConfirmDialog
          title="End this game?"
          confirm="End game"
          cancel="Keep playing"
          onConfirm={() => onConfirm("end")}
          onClose={onClose}
        >
          {END_WARNINGS[kind]}
        </ConfirmDialog>
      );
    case "restart":
      return (
        <ConfirmDialog
          title="Back to the deal?"
          confirm="Restart"
          cancel="Keep playing"
          onConfirm={() => onConfirm("restart")}
          onClose={onClose}
        >
          The cards go back, but the clock, your move count and your hints run on.
        </ConfirmDialog>
      );
  }
}
