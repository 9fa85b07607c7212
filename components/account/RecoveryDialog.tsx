import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { Dialog } from "@/components/ui/Dialog";
import type { Recovery } from "@/lib/api/account";

interface RecoveryDialogProps {
  recovery: Recovery;
  onClose: () => void;
}

export function RecoveryDialog({ recovery, onClose }: RecoveryDialogProps): ReactNode {
  const { name, recoveryCode } = recovery;
  const note = `Faceup account: ${name}\nRecovery code: ${recoveryCode}\nUse it at ${location.origin}/account\n`;
  return (
    <Dialog title="Your recovery code" onClose={onClose}>
      <p className="text-muted">
        Keep it safe, <bdi className="font-semibold text-ink">{name}</bdi>. Faceup has no e-mail, so
        this is the way back in if you forget your password.
      </p>
      <code className="my-4 block rounded-xl bg-sunken px-2 py-4 text-center font-mono text-lg font-semibold select-all sm:text-xl">
        {recoveryCode}
      </code>
      <p className="text-sm text-muted">It is shown only now, and replaces any earlier code.</p>
      <div className="mt-4 grid grid-cols-2 gap-3">
        <CopyButton label="Copy" text={() => recoveryCode} />
        <ButtonLink
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(note)}`}
          download="faceup-recovery-code.txt"
          data-autofocus
        >
          <Download aria-hidden />
          Save
        </ButtonLink>
        <Button variant="primary" className="col-span-2" onClick={onClose}>
          I have kept it
        </Button>
      </div>
    </Dialog>
  );
}
