import { CloudCheck, CloudOff, LogOut, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Notice, Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import { sendEverything, signOut, type Unsent } from "@/lib/client/account/account";
import {
  answerStrangers,
  strangers,
  syncNow,
  type SyncStatus,
  syncStatus,
} from "@/lib/client/account/sync";
import { copyRefusals, refusals } from "@/lib/client/account/syncTransfer";
import { problemText } from "@/lib/client/network/problemText";
import { t } from "@/lib/messages/en/account";

interface SyncPanelProps {
  name?: string;
  /** How many games the account holds, if the server has said. */
  games?: number;
  onSignOut: () => Promise<void>;
}

export function SyncPanel({ name, games, onSignOut }: SyncPanelProps): ReactNode {
  const status = useStore(syncStatus, syncStatus.get());
  const Icon = { synced: CloudCheck, syncing: RefreshCw }[status.state as string] ?? CloudOff;
  const others = useStore(strangers, strangers.get());
  const causes = [...refusals.values(), ...copyRefusals.values()];
  const [cause] = causes;
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="font-display text-xl font-semibold wrap-break-word">
        {name
          ? rich(t, "signed-in-as", { name, who: (text) => <Verbatim>{text}</Verbatim> })
          : t("signed-in")}
      </h2>
      <p role="status" className="flex gap-2 text-muted">
        <Icon aria-hidden className="size-6 shrink-0 text-accent" />
        {describe(status, games)}
      </p>
      {cause && (
        <Notice tone="warning">
          {t("games-refused", {
            count: causes.length,
            cause: cause.code === "too-long" ? t("too-long") : problemText(cause),
          })}
        </Notice>
      )}
      {others && (
        <Notice tone="warning">
          {rich(t, "mixed", {
            count: others.games,
            name: others.from.name,
            who: (text) => <Verbatim className="font-bold">{text}</Verbatim>,
          })}
          {others.unsent > 0 && (
            <p className="mt-2">{t("mixed-unsent", { count: others.unsent })}</p>
          )}
          <div className="mt-3 grid gap-3 text-base sm:grid-cols-2">
            <Button onClick={() => void answerStrangers(others.from, "add")}>
              {t("add-them")}
            </Button>
            <Button onClick={() => void answerStrangers(others.from, "remove")}>
              {t("remove-them")}
            </Button>
          </div>
        </Notice>
      )}
      <div className="flex flex-wrap *:grow gap-3">
        <Button onClick={() => void syncNow()}>
          <RefreshCw aria-hidden />
          {t("sync-now")}
        </Button>
        <SignOutButton onDone={onSignOut} />
      </div>
      <p className="text-sm text-muted">{t("sign-out-about")}</p>
    </Panel>
  );
}

function describe(status: SyncStatus, games?: number): string {
  if (status.state === "syncing") return t("syncing");
  if (status.state === "synced") {
    return games === undefined ? t("synced") : t("synced-games", { count: games });
  }
  if (status.state !== "stopped") return t("sync-paused");
  return status.problem.code === "offline" ? t("sync-offline") : problemText(status.problem);
}

interface SignOutButtonProps {
  label?: string;
  onDone: () => Promise<void>;
}

/** Empties the device, so it asks first if that would lose a game. */
export function SignOutButton({ label = t("sign-out"), onDone }: SignOutButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [unsent, setUnsent] = useState<Unsent | null>(null);

  async function leave(confirmed: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    setUnsent(null);
    const left = confirmed ? null : await sendEverything();
    if (left && left.finished + left.attempts + left.inProgress > 0) setUnsent(left);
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
          title={t("would-lose")}
          confirm={t("sign-out-anyway")}
          onConfirm={() => void leave(true)}
          onClose={() => setUnsent(null)}
        >
          <p>{t("would-lose-about")}</p>
          <ul className="my-2 list-disc pl-6 font-semibold text-ink">
            {unsent.finished > 0 && <li>{t("unsent-games", { count: unsent.finished })}</li>}
            {unsent.attempts > 0 && <li>{t("unsent-attempts", { count: unsent.attempts })}</li>}
            {unsent.inProgress > 0 && (
              <li>{t("games-in-progress", { count: unsent.inProgress })}</li>
            )}
          </ul>
          {unsent.finished + unsent.attempts > 0 && (
            <p>
              {rich(t, "how-to-keep", {
                link: (text) => (
                  <a href="/stats" className="link">
                    {text}
                  </a>
                ),
              })}
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
