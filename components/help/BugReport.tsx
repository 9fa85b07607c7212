"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/CopyButton";
import { lastGameInProgress } from "@/lib/client/play/findGame";
import { allSummaries, finishedGame } from "@/lib/client/storage/history";
import type { GameLog } from "@/lib/game/log";
import { t } from "@/lib/messages/en/bugReport";

export function BugReport({ version }: { version: string }): ReactNode {
  async function report(): Promise<string> {
    const log = await latestLog();
    const game = log ? JSON.stringify(log) : t("no-game");
    const browser = navigator.userAgent;
    return t("report", { version, browser, width: innerWidth, height: innerHeight, game });
  }

  return (
    <>
      <p>{t("note")}</p>
      <div className="flex flex-wrap gap-2">
        <CopyButton variant="primary" label={t("copy")} text={report} />
      </div>
    </>
  );
}

async function latestLog(): Promise<GameLog | undefined> {
  const inProgress = await lastGameInProgress();
  if (inProgress) return inProgress.log;
  const newest = (await allSummaries()).sort((a, b) => b.startedAt - a.startedAt)[0];
  return newest && (await finishedGame(newest.id))?.log;
}
