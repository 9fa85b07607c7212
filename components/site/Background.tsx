"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { syncNotice, whenSignedIn } from "@/lib/client/account/signInState";
import { installOfflineCopy } from "@/lib/client/offlineCopy";
import { historyRevision, rankedPlayBegun, storageProblem } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/notices";
import { useStore } from "./useStore";

type NoticeCode = "full" | "blocked" | "newer" | "damaged" | "signed-out" | "mixed";

/** What runs behind every page. Its one notice floats, so that nothing moves when it appears. */
export function Background(): ReactNode {
  const syncProblem = useStore(syncNotice, null);
  const problem = useStore(storageProblem, null) ?? syncProblem;
  const [dismissed, setDismissed] = useState<NoticeCode | null>(null);
  useEffect(startOutboxWhenNeeded, []);
  useEffect(() => whenSignedIn(loadSync), []);
  useEffect(installOfflineCopy, []);
  useEffect(leaveKeysToInputMethod, []);
  useEffect(() => void settleRacesIfAny().catch(() => null), []);

  if (problem === null || problem === dismissed) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-2 bottom-[calc(var(--foot)+0.5rem)] z-1000 mx-auto flex max-w-xl items-center gap-1 rounded-2xl bg-warning-soft py-2 pr-1 pl-4 text-sm font-medium text-warning shadow-xl [--focus:var(--color-warning)]"
    >
      <p className="grow">{t(problem)}</p>
      <button
        type="button"
        aria-label={common("dismiss")}
        onClick={() => setDismissed(problem)}
        className="grid size-11 shrink-0 place-items-center rounded-full"
      >
        <X aria-hidden />
      </button>
    </div>
  );
}

/** A key that composes text, or ends the composing, reaches no shortcut and closes no dialog. */
function leaveKeysToInputMethod(): () => void {
  function hide(event: KeyboardEvent): void {
    // Safari sends the last key after the composing has ended, and marks it only by this code.
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Escape" && !event.isComposing) event.preventDefault();
  }
  addEventListener("keydown", hide, true);
  return () => removeEventListener("keydown", hide, true);
}

/** With no connection and no copy of the code, the next "online" tries again. */
function loadSync(): void {
  import("@/lib/client/account/sync").then(({ startSync }) => startSync()).catch(() => null);
}

/** Most pages have nothing to send, and are spared the code. */
function startOutboxWhenNeeded(): () => void {
  // If it cannot be fetched, the result waits for the next page.
  const start = (): Promise<void> =>
    import("@/lib/client/daily/outbox").then(
      ({ startOutbox }) => startOutbox(),
      () => undefined,
    );
  async function check(): Promise<void> {
    const outbox = await transact((transaction) => transaction.all("outbox"));
    if ([...outbox.values()].some(({ status }) => status === "waiting")) await start();
  }
  void rankedPlayBegun.then(start);
  void check();
  return historyRevision.subscribe(() => void check());
}

/** Only a device that has raced fetches the code. If that fails, the next page tries again. */
async function settleRacesIfAny(): Promise<void> {
  const hasRaced = await transact(
    async (transaction) =>
      (await transaction.historyWhere("bestsKey", "race")).length > 0 ||
      [...(await transaction.all("slots")).keys()].some((slot) => slot.startsWith("race:")),
  );
  if (hasRaced) await (await import("@/lib/client/race/settle")).settleRaces();
}
