import { type ReactNode, useEffect, useState } from "react";
import { useSettings } from "@/components/table/useSettings";
import type { GameClock } from "@/lib/client/play/gameClock";
import { arcadeMultiplier, scoreOf } from "@/lib/game/score";
import type { GameState } from "@/lib/game/state";
import { formatClock, formatNumber } from "@/lib/game/wording";

export function Scoreboard({ state, clock }: { state: GameState; clock: GameClock }): ReactNode {
  const { hideClock } = useSettings();
  const { rules } = state.start;
  return (
    <dl className="flex shrink-0 items-center text-center leading-none tabular-nums">
      {!hideClock && (
        <Figure name="Time" width="w-[3.3em]">
          {state.status === "playing" ? <Ticking clock={clock} /> : formatClock(state.timeMs)}
        </Figure>
      )}
      <Figure name="Moves" width="w-[2.6em]">
        {state.moves}
      </Figure>
      <Figure name="Score" width="w-[3.2em]">
        {formatNumber(scoreOf(state))}
      </Figure>
      {rules.mode === "arcade" && (
        <>
          <Figure name="Multiplier" width="w-[3.6em]">
            ×{arcadeMultiplier(rules)}
          </Figure>
          <Figure name="Streak" width="w-[2.6em]">
            <span
              key={state.streakTotal}
              className={state.streak > 1 ? "streak-earned" : undefined}
            >
              ×{state.streak}
            </span>
          </Figure>
        </>
      )}
    </dl>
  );
}

function Figure(props: { name: string; width: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={`flex flex-col gap-0.5 font-bold max-[25rem]:text-sm/none lg:text-xl/none ${props.width}`}
    >
      <dt className="text-[0.6875rem] font-medium max-[25rem]:text-[0.625rem] text-chalk-dim lg:text-xs/none">
        {props.name}
      </dt>
      <dd data-figure={props.name.toLowerCase()}>{props.children}</dd>
    </div>
  );
}

/** Ticks by itself, so that a second going by renders nothing else. */
function Ticking({ clock }: { clock: GameClock }): ReactNode {
  const [time, setTime] = useState(() => formatClock(clock.read()));
  useEffect(() => {
    let timer = 0;
    function tick(): void {
      const ms = clock.read();
      setTime(formatClock(ms));
      // A clock that is paused just short of a second must not be read without rest.
      timer = window.setTimeout(tick, Math.max(100, 1000 - (ms % 1000)));
    }
    timer = window.setTimeout(tick);
    return () => clearTimeout(timer);
  }, [clock]);
  return time;
}
