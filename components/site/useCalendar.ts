import { useEffect, useState } from "react";
import { type DailyCalendar, loadCalendar } from "@/lib/client/daily/days";

const CHECK_MS = 15_000;

/** The server's calendar. A page that is left open overnight moves on to the new day. */
export function useCalendar(): DailyCalendar | null {
  const [calendar, setCalendar] = useState<DailyCalendar | null>(null);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const next = await loadCalendar();
      setCalendar((now) =>
        now?.today === next.today && now.days.size === next.days.size ? now : next,
      );
    };
    const check = (): void => void (document.hidden || load());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    void load();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return calendar;
}
