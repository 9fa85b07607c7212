import { CloudCheck, CloudOff, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { switchOwner, syncNow, type SyncStatus, syncStatus } from "@/lib/client/account/sync";
import { refusals } from "@/lib/client/account/syncTransfer";
import { counted } from "@/lib/game/wording";
import { problemText } from "@/lib/client/network/problemText";
import { SignOutButton } from "./SignOutButton";

interface SyncPanelProps {
  name?: string;
  /** How many games the account holds, if the server has said. */
  games?: number;
  onSignOut: () => Promise<void>;
}

export function SyncPanel({ name, games, onSignOut }: SyncPanelProps): ReactNode {
  const status = useStore(syncStatus, syncStatus.get());
  const Icon = { synced: CloudCheck, syncing: RefreshCw }[status.state as string] ?? CloudOff;
  const [cause] = refusals.values();
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="font-display text-xl font-semibold wrap-break-word">
        Signed in{name && " as "}
        <bdi>{name}</bdi>
      </h2>
      <p role="status" className="flex gap-2 text-muted">
        <Icon aria-hidden className="size-6 shrink-0 text-accent" />
        {describe(status, games)}
      </p>
      {cause && (
        <Notice tone="warning">
          The server refused {counted(refusals.size, "game")}, kept on this device only. The cause:{" "}
          {cause}
        </Notice>
      )}
      {status.state === "mixed" && (
        <Notice tone="warning">
          This device holds {counted(status.games, "game")} from the account{" "}
          <bdi className="font-bold">{status.from.name}</bdi>. Are they yours?
          <div className="mt-3 grid gap-3 text-base sm:grid-cols-2">
            <Button onClick={() => void switchOwner(status.to, "add")}>Yes, add them</Button>
            <Button onClick={() => void switchOwner(status.to, "remove")}>
              No, remove them here
            </Button>
          </div>
        </Notice>
      )}
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={() => void syncNow()}>
          <RefreshCw aria-hidden />
          Sync now
        </Button>
        <SignOutButton onDone={onSignOut} />
      </div>
      <p className="text-sm text-muted">
        Signing out takes your games off this device. Finished ones come back when you sign in.
      </p>
    </Panel>
  );
}

function describe(status: SyncStatus, games?: number): string {
  if (status.state === "syncing") return "Syncing…";
  if (status.state === "synced") {
    const held =
      games === undefined ? "" : ` Your account holds ${counted(games, "finished game")}.`;
    return `Up to date.${held}`;
  }
  if (status.state !== "stopped") return "Sync is paused.";
  return status.problem.code === "offline"
    ? "The server is out of reach. Your games are kept here, and sync when it is back."
    : problemText(status.problem);
}
