"use client";

import { Download } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import useSWR from "swr";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { Dialog } from "@/components/ui/Dialog";
import { Notice, Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import type { AccountStatus, Recovery } from "@/lib/api/account";
import { loadAccount } from "@/lib/client/account/account";
import { syncStatus } from "@/lib/client/account/sync";
import { currentSignIn } from "@/lib/client/account/signInState";
import type { HttpResult } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { readSyncState } from "@/lib/client/storage/historySync";
import type { Owner } from "@/lib/client/storage/schema";
import { t } from "@/lib/messages/en/account";
import { t as problems } from "@/lib/messages/en/accountProblems";
import { t as common } from "@/lib/messages/en/common";
import { AccountSettings } from "./AccountSettings";
import { SignInPanel } from "./SignInPanel";
import { SignOutButton, SyncPanel } from "./SyncPanel";

const who = (name: ReactNode): ReactNode => (
  <Verbatim className="font-semibold text-ink">{name}</Verbatim>
);

const PROVIDER_PROBLEMS = new Map([
  ["?problem=declined", () => t("provider-declined")],
  ["?problem=failed", () => t("provider-failed")],
  ["?problem=identity-taken", () => problems("identity-taken")],
  ["?problem=already-attached", () => problems("already-attached")],
]);

export function AccountScreen(): ReactNode {
  const [view, reload] = useAccount();
  const [news, setNews] = useState<ReactNode>(null);
  const [recovery, setRecovery] = useState<Recovery | null>(null);
  /** What a provider came back with. */
  const [query, setQuery] = useState(() => globalThis.location?.search ?? "");
  useEffect(() => history.replaceState(null, "", location.pathname), []);

  async function changed(what: ReactNode, issued?: Recovery): Promise<void> {
    if (issued) setRecovery(issued);
    await reload();
    setQuery("");
    setNews(what);
  }
  const signedOut = (): Promise<void> => changed(t("signed-out"));

  if (!view) return <Panel className="min-h-96 text-muted">{common("loading")}</Panel>;
  const { status, owner, signedIn } = view;
  const { account, providers } = status.ok ? status.value : { account: null, providers: [] };
  const problem = PROVIDER_PROBLEMS.get(query)?.();
  const added = providers.find(
    ({ id }) => query === `?attached=${id}` && account?.attached.includes(id),
  );
  return (
    <>
      {added && <Notice>{t("attached", { provider: added.name })}</Notice>}
      {news && <Notice className="wrap-break-word">{news}</Notice>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {!status.ok && !signedIn && <Notice tone="warning">{problemText(status.error)}</Notice>}
      {!signedIn && owner && (
        <Panel title={t("session-ended")} className="grid">
          <p className="mb-3 text-muted">
            {rich(t, "session-ended-about", { name: owner.name, who })}
          </p>
          <SignOutButton label={t("remove-games")} onDone={signedOut} />
        </Panel>
      )}
      {signedIn ? (
        <SyncPanel name={(account ?? owner)?.name} games={account?.games} onSignOut={signedOut} />
      ) : (
        <SignInPanel
          providers={providers}
          lastName={owner?.name}
          onDone={(issued) => changed(null, issued)}
        />
      )}
      {account && <AccountSettings account={account} providers={providers} onDone={changed} />}
      {recovery && <RecoveryDialog recovery={recovery} onClose={() => setRecovery(null)} />}
    </>
  );
}

interface AccountView {
  readonly status: HttpResult<AccountStatus>;
  /** The account whose games this device holds. */
  readonly owner: Owner | undefined;
  /** As the server says, or as the cookie does while the server is out of reach. */
  readonly signedIn: boolean;
}

async function loadView(): Promise<AccountView> {
  const [status, { owner }] = await Promise.all([loadAccount(), readSyncState()]);
  const signedIn = status.ok ? status.value.account !== null : currentSignIn() !== null;
  return { status, owner, signedIn };
}

/** Undefined until the first answer. It follows each round of sync, and the connection's return. */
function useAccount(): [view: AccountView | undefined, reload: () => Promise<unknown>] {
  const options = { revalidateOnFocus: false, dedupingInterval: 0 };
  const { data, mutate } = useSWR("account", loadView, options);
  useEffect(
    () => syncStatus.subscribe(() => void (syncStatus.get().state === "syncing" || mutate())),
    [mutate],
  );
  return [data, mutate];
}

interface RecoveryDialogProps {
  recovery: Recovery;
  onClose: () => void;
}

function RecoveryDialog({ recovery, onClose }: RecoveryDialogProps): ReactNode {
  const { name, recoveryCode } = recovery;
  const note = t("code-file", { name, code: recoveryCode, address: `${location.origin}/account` });
  return (
    <Dialog title={t("your-code")} onClose={onClose}>
      <p className="text-muted">{rich(t, "keep-code", { name, who })}</p>
      <code
        translate="no"
        className="my-4 block rounded-xl bg-sunken px-2 py-4 text-center font-mono text-lg font-semibold select-all sm:text-xl"
      >
        {recoveryCode}
      </code>
      <p className="text-sm text-muted">{t("code-shown-once")}</p>
      <div className="mt-4 grid-fit-2 gap-3">
        <CopyButton label={t("copy")} text={() => recoveryCode} />
        <ButtonLink
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(note)}`}
          download="faceup-recovery-code.txt"
          data-autofocus
        >
          <Download aria-hidden />
          {t("save")}
        </ButtonLink>
        <Button variant="primary" className="col-span-2" onClick={onClose}>
          {t("code-kept")}
        </Button>
      </div>
    </Dialog>
  );
}
