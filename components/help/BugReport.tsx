"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/CopyButton";
import { lastGameInProgress } from "@/lib/client/play/sitting";
import { allSummaries, finishedGame } from "@/lib/client/storage/history";
import type { GameLog } from "@/lib/game/log";

export function BugReport({ version }: { version: string }): ReactNode {
  async function report(): Promise<string> {
    const log = await latestLog();
    return [
      `Faceup ${version}`,
      navigator.userAgent,
      `Window: ${innerWidth} × ${innerHeight}`,
      log ? JSON.stringify(log) : "No game has been played on this device.",
    ].join("\n");
  }

  return (
    <>
      <p>
        Copy a report, and send it to whoever runs this site with a line about what you expected. It
        holds the version, your browser’s name, the window’s size and the moves of your latest game.
      </p>
      <div className="flex flex-wrap gap-2">
        <CopyButton variant="primary" label="Copy a bug report" text={report} />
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
