import { useEffect, useState } from "react";
import { usePageHidden } from "@/components/site/usePageHidden";
import { useStore } from "@/components/site/useStore";
import type { Daily } from "@/lib/api/daily";
import { openDailies } from "@/lib/client/daily/daily";
import { serverNow } from "@/lib/client/network/serverClock";
import { historyRevision } from "@/lib/client/storage/changes";
import { finishedDaily } from "@/lib/client/storage/history";
import { loadSavedGames } from "@/lib/client/storage/savedGames";

const RETRY_MS = 60_000;

export interface OpenDaily extends Daily {
  readonly isToday: boolean;
  readonly progress: "new" | "begun" | "finished";
}

/**
 * The open dailies, newest first; null until they are known. They are looked up again at midnight,
 * on coming back to the page, and whenever `occasion` changes.
 */
export function useDailies(occasion: string): OpenDaily[] | null {
  const [dailies, setDailies] = useState<OpenDaily[] | null>(null);
  const revision = useStore(historyRevision, 0);
  const hidden = usePageHidden();

  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function refresh(): Promise<void> {
      const found = await lookUp();
      if (!wanted) return;
      setDailies(found);
      const today = found.find((daily) => daily.isToday);
      const wait = today ? Date.parse(today.endsAt) - serverNow() + 1000 : RETRY_MS;
      timer = window.setTimeout(() => void refresh(), wait);
    }
    if (!hidden) void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [occasion, revision, hidden]);

  return dailies;
}

async function lookUp(): Promise<OpenDaily[]> {
  const [dailies, saved] = await Promise.all([openDailies(), loadSavedGames()]);
  return Promise.all(
    dailies.map(async (daily): Promise<OpenDaily> => {
      const unfinished = saved.has(`daily:${daily.date}`) ? "begun" : "new";
      const progress = (await finishedDaily(daily.date)) ? "finished" : unfinished;
      return { ...daily, progress, isToday: serverNow() < Date.parse(daily.endsAt) };
    }),
  );
}
