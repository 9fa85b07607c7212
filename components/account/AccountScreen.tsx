"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import type { Recovery } from "@/lib/api/account";
import { problemText } from "@/lib/client/network/problemText";
import { AccountSettings } from "./AccountSettings";
import { RecoveryDialog } from "./RecoveryDialog";
import { SignInPanel } from "./SignInPanel";
import { SignOutButton } from "./SignOutButton";
import { SyncPanel } from "./SyncPanel";
import { useAccount } from "./useAccount";

const PROVIDER_PROBLEMS = new Map([
  ["?problem=declined", "The sign-in was cancelled, so nothing has changed."],
  ["?problem=failed", "That sign-in did not go through. Please try again."],
]);

export function AccountScreen(): ReactNode {
  const [view, reload] = useAccount();
  const [news, setNews] = useState<string | null>(null);
  const [recovery, setRecovery] = useState<Recovery | null>(null);
  const [problem, setProblem] = useState(() => PROVIDER_PROBLEMS.get(globalThis.location?.search));
  useEffect(() => history.replaceState(null, "", location.pathname), []);

  async function changed(what: string | null, issued?: Recovery): Promise<void> {
    if (issued) setRecovery(issued);
    await reload();
    setProblem(undefined);
    setNews(what);
  }
  const signedOut = (): Promise<void> =>
    changed("You are signed out, and nothing of the account is left on this device.");

  if (!view) return <Panel className="min-h-96 text-muted">Loading…</Panel>;
  const { status, owner, signedIn } = view;
  const { account, providers } = status.ok ? status.value : { account: null, providers: [] };
  return (
    <>
      {news && <Notice className="wrap-break-word">{news}</Notice>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {!status.ok && !signedIn && <Notice tone="warning">{problemText(status.error)}</Notice>}
      {!signedIn && owner && (
        <Panel title="You have been signed out" className="grid">
          <p className="mb-3 text-muted">
            The password of <bdi className="font-semibold text-ink">{owner.name}</bdi> may have
            changed, or the account may be gone. Its games are still here: sign in to sync again.
          </p>
          <SignOutButton label="Remove its games from this device" onDone={signedOut} />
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
      {account && (
        <AccountSettings
          account={account}
          provider={providers.find(({ id }) => id === account.provider)}
          onDone={changed}
        />
      )}
      {recovery && <RecoveryDialog recovery={recovery} onClose={() => setRecovery(null)} />}
    </>
  );
}
