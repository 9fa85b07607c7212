import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { PLACES } from "@/components/site/places";
import { useLoaded } from "@/components/site/useLoaded";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { loadSavedGames, type SavedGame, type Slot } from "@/lib/client/storage/savedGames";
import { dailyDate } from "@/lib/game/log";
import { dealName, formatClock, levelName } from "@/lib/game/wording";
import type { Wish } from "@/lib/table/gameLink";
import { gradeAndPar, localDeadline } from "./dailyWords";
import { LevelPicker, usePracticeLevel } from "./LevelPicker";
import { NextDaily } from "./NextDaily";
import type { OpenDaily } from "./useDailies";

const BADGES = { new: "New", begun: "In progress", finished: "Played" };

interface Choice {
  title: string;
  detail: string;
  badge: string;
  wish: Wish;
}

interface GamesDialogProps {
  dailies: OpenDaily[];
  go: (wish: Wish) => void;
  onClose: () => void;
}

/** Every game within reach. Going to one only shelves the game on the table. */
export function GamesDialog({ dailies, go, onClose }: GamesDialogProps): ReactNode {
  const level = usePracticeLevel();
  const saved = useLoaded("saved", loadSavedGames);
  if (!saved) return null;
  const today = dailies.find((daily) => daily.isToday);
  const choices = [
    ...dailies.filter((daily) => daily.isToday || daily.progress !== "finished").map(dailyChoice),
    ...[...saved].flatMap(([slot, game]) => savedChoice(slot, game, dailies)),
  ];
  return (
    <Dialog title="Games" onClose={onClose}>
      <ul className="flex flex-col gap-2">
        {choices.map(({ title, detail, badge, wish }) => (
          <li key={JSON.stringify(wish)}>
            <Button className="w-full py-2 pr-2 text-left!" onClick={() => go(wish)}>
              <span className="min-w-0 flex-1">
                {title}
                <span className="block text-sm font-normal text-muted">{detail}</span>
              </span>
              <span
                className={`rounded-full px-2 py-0.5 text-xs ${badge === BADGES.new ? "bg-gold text-on-gold" : "bg-surface text-muted"}`}
              >
                {badge}
              </span>
              <ChevronRight aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
      <p className="mt-2 text-sm text-muted">
        {today ? <NextDaily at={today.endsAt} /> : "Today’s daily needs a connection."}
      </p>
      <h3 className="mt-4 mb-1 font-display text-lg font-semibold">Practice</h3>
      <LevelPicker />
      <Button variant="primary" className="mt-3 w-full" onClick={() => go({ type: "new", level })}>
        Deal a practice game
      </Button>
      <nav
        aria-label="Site"
        className="mt-4 flex flex-wrap justify-center border-t border-line pt-2"
      >
        {PLACES.map(({ href, label }) => (
          <a key={href} href={href} className="link px-2.5 py-2.5">
            {label}
          </a>
        ))}
      </nav>
    </Dialog>
  );
}

function dailyChoice(daily: OpenDaily): Choice {
  return {
    title: daily.isToday ? "Today’s daily" : "Yesterday’s daily",
    detail: `${gradeAndPar(daily)} · open until ${localDeadline(daily.closesAt)}`,
    badge: daily.isToday || daily.progress !== "new" ? BADGES[daily.progress] : "Unplayed",
    wish: { type: "daily", date: daily.date },
  };
}

function savedChoice(slot: Slot, { log, clockMs }: SavedGame, open: OpenDaily[]): Choice[] {
  const title = dealName(log.deal);
  if (slot === "practice" || slot === "replaced") {
    const detail = `${levelName(log.rules)} · ${formatClock(clockMs)}`;
    const badge = slot === "practice" ? BADGES.begun : "Put aside";
    return log.actions.length > 0 ? [{ title, detail, badge, wish: { type: "saved", slot } }] : [];
  }
  const date = dailyDate(log.deal);
  if (!date || open.some((daily) => daily.date === date)) return [];
  return [
    { title, detail: "Its board has closed", badge: BADGES.begun, wish: { type: "daily", date } },
  ];
}
