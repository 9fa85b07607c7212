import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { sendEverything, signOut, type Unsent } from "@/lib/client/account/signIn";
import { counted } from "@/lib/game/wording";

interface SignOutButtonProps {
  label?: string;
  onDone: () => Promise<void>;
}

/** Empties the device, so it asks first if that would lose a game. */
export function SignOutButton({ label = "Sign out", onDone }: SignOutButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [unsent, setUnsent] = useState<Unsent | null>(null);

  async function leave(confirmed: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    setUnsent(null);
    const left = confirmed ? null : await sendEverything();
    if (left && left.finished + left.inProgress > 0) setUnsent(left);
    else await signOut().then(onDone);
    setBusy(false);
  }

  return (
    <>
      <Button
        aria-disabled={busy}
        className="aria-disabled:cursor-wait aria-disabled:opacity-60"
        onClick={() => void leave(false)}
      >
        <LogOut aria-hidden />
        {label}
      </Button>
      {unsent && (
        <ConfirmDialog
          title="Some games would be lost"
          confirm="Sign out anyway"
          onConfirm={() => void leave(true)}
          onClose={() => setUnsent(null)}
        >
          <p>Signing out removes every game from this device. It has:</p>
          <ul className="my-2 list-disc pl-6 font-semibold text-ink">
            {unsent.finished > 0 && (
              <li>{counted(unsent.finished, "finished game")} not yet sent</li>
            )}
            {unsent.inProgress > 0 && <li>{counted(unsent.inProgress, "game")} in progress</li>}
          </ul>
          {unsent.finished > 0 && (
            <p>
              To keep finished games, wait until they have synced, or export them from{" "}
              <a href="/stats" className="link">
                Statistics
              </a>
              .
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
