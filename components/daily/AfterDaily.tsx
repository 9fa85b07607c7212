import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { DailyStanding } from "@/components/leaderboard/DailyStanding";
import { LeagueStandings } from "@/components/leagues/LeagueStandings";
import { Days, useDayRecord, weekdayOf } from "@/components/stats/days";
import { ButtonLink } from "@/components/ui/Button";
import { latestClosedDay } from "@/lib/client/daily/days";
import { addDays } from "@/lib/game/calendar";
import { t } from "@/lib/messages/en/daily";
import { formatDay } from "@/lib/messages/format";

interface AfterDailyProps {
  date: string;
  /** The result's buttons, which are told the streak. */
  children: (dayStreak: number) => ReactNode;
}

/** What a finished daily adds to its result: the streak, the week, and how the others did. */
export function AfterDaily({ date, children }: AfterDailyProps): ReactNode {
  const record = useDayRecord();
  const { current = 0, longest = 0 } = record?.streak ?? {};
  const week = Array.from({ length: 7 }, (_, index) => addDays(date, index + 1 - weekdayOf(date)));
  const reported = record && latestClosedDay(record.calendar);
  return (
    <>
      <section aria-label={t("week")} className="mt-3">
        <p
          className={`mb-1 flex flex-wrap items-center justify-between gap-x-2 ${record ? "" : "invisible"}`}
        >
          <strong className="flex items-center gap-1">
            <Flame
              aria-hidden
              className={`size-[1.15em] shrink-0 ${current ? "fill-gold text-warning" : "text-muted"}`}
            />
            {t("streak", { days: current })}
          </strong>
          {longest > current && (
            <span className="text-sm text-muted">{t("longest", { days: longest })}</span>
          )}
        </p>
        <Days dates={week} record={record} />
      </section>
      <div className="mt-3">
        <DailyStanding withSpread date={date} />
        <LeagueStandings date={date} />
      </div>
      {children(current)}
      {reported && (
        <ButtonLink variant="quiet" href={`/leaderboard?date=${reported}`} className="mt-1">
          {t("report", { day: formatDay(reported, { day: "numeric", month: "long" }) })}
        </ButtonLink>
      )}
    </>
  );
}
