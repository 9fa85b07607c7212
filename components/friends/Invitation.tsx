import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/CopyButton";
import { Panel } from "@/components/ui/Panel";
import { TextField } from "@/components/ui/TextField";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const LOCAL_HINT =
  "This address works only on this computer. For others, serve with HOST=0.0.0.0 and open Faceup by the computer’s network address.";

export function Invitation({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const link = location.origin + path;
  return (
    <Panel title="Invite friends">
      <p className="-mt-1 mb-3 text-muted">{children}</p>
      <div className="flex flex-wrap items-start gap-3">
        <TextField
          readOnly
          label="Link"
          value={link}
          className="min-w-0 flex-1 basis-64"
          hint={THIS_COMPUTER.test(location.hostname) ? LOCAL_HINT : undefined}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton share label="Share link" text={() => link} className="max-sm:grow sm:mt-6" />
      </div>
    </Panel>
  );
}
