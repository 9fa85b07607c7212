"use client";

import type { ReactNode } from "react";
import { LinkList } from "@/components/rooms/lists";
import { usePolling } from "@/components/site/useData";
import { type Leagues, leaguesSchema } from "@/lib/api/league";
import { t } from "@/lib/messages/en/leagues";

/** Where the player stands in each of their leagues, in one day's daily. */
export function LeagueStandings({ date }: { date: string }): ReactNode {
  const leagues = usePolling(`/api/leagues?date=${date}`, leaguesSchema).value?.leagues ?? [];
  if (leagues.length === 0) return null;
  return (
    <section aria-label={t("yours")} className="mt-2 px-2">
      <LinkList
        items={leagues.map((league) => ({
          href: `/league/${league.code}?date=${date}`,
          title: league.name,
          note: standingText(league),
        }))}
      />
    </section>
  );
}

/** "2nd of 3 so far · 5 members". */
export function standingText({ place, winners, size }: Leagues["leagues"][number]): string {
  if (place === null) return t("no-standing", { winners, size });
  const standing = t("standing", { place, winners });
  return winners === size ? standing : t("standing-so-far", { standing, size });
}
