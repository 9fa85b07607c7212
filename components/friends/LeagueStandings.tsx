"use client";

import type { ReactNode } from "react";
import { usePolling } from "@/components/leaderboard/usePolling";
import { leaguesSchema } from "@/lib/api/league";
import { standingText } from "./friendsText";
import { LinkList } from "./LinkList";

/** Where the player stands in each of their leagues, in one day's daily. */
export function LeagueStandings({ date }: { date: string }): ReactNode {
  const leagues = usePolling(`/api/leagues?date=${date}`, leaguesSchema).value?.leagues ?? [];
  if (leagues.length === 0) return null;
  return (
    <section aria-label="Your leagues" className="mt-2 px-2">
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
