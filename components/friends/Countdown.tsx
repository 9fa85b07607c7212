import { type ReactNode, useEffect } from "react";
import type { Race } from "@/lib/api/race";
import { playSound } from "@/lib/client/play/sound";
import { rulesText } from "./friendsText";
import { useSecondsUntil } from "./useSecondsUntil";

interface CountdownProps {
  race: Race;
  now: () => number;
  watching: boolean;
}

export function Countdown({ race, now, watching }: CountdownProps): ReactNode {
  const seconds = useSecondsUntil(race.startsAt!, now);
  useEffect(() => playSound("pick"), [seconds]);
  return (
    <main className="felt fixed inset-0 flex flex-col items-center justify-center gap-4 overflow-y-auto p-4 text-center">
      <h1 className="font-display text-3xl font-semibold">
        {watching ? "The race is starting" : "Get ready"}
      </h1>
      <p
        role="timer"
        aria-live="assertive"
        className="font-display text-[min(12rem,35dvh)] leading-none font-semibold text-gold"
      >
        {seconds || "Go"}
      </p>
      <ul className="flex max-w-2xl flex-wrap justify-center gap-2">
        {race.racers.map(({ id, name, home }) => (
          <li
            key={id}
            data-racer={name}
            data-home={home}
            className="rounded-full bg-black/25 px-3 py-1 font-semibold"
          >
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <p className="text-chalk-dim">{rulesText(race)}</p>
    </main>
  );
}
