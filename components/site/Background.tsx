"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { startSyncWhenSignedIn, syncNotice } from "@/lib/client/account/syncLoader";
import { startOutbox } from "@/lib/client/daily/outbox";
import { installOfflineCopy } from "@/lib/client/offlineCopy";
import { storageProblem } from "@/lib/client/storage/storageProblem";
import { useStore } from "./useStore";

/** What runs behind every page. Its one notice floats, so that nothing moves when it appears. */
export function Background(): ReactNode {
  const syncProblem = useStore(syncNotice, null);
  const problem = useStore(storageProblem, null) ?? syncProblem;
  const [dismissed, setDismissed] = useState<string | null>(null);
  useEffect(startOutbox, []);
  useEffect(startSyncWhenSignedIn, []);
  useEffect(installOfflineCopy, []);

  if (problem === null || problem === dismissed) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-2 bottom-[max(0.5rem,env(safe-area-inset-bottom))] z-1000 mx-auto flex max-w-xl items-center gap-1 rounded-2xl bg-warning-soft py-2 pr-1 pl-4 text-sm font-medium text-warning shadow-xl [--focus:var(--color-warning)]"
    >
      <p className="grow">{problem}</p>
      <button
        type="button"
        aria-label="Dismiss"
        onClick={() => setDismissed(problem)}
        className="grid size-11 shrink-0 place-items-center rounded-full"
      >
        <X aria-hidden />
      </button>
    </div>
  );
}
