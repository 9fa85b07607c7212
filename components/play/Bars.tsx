import { ArrowLeft, Flag, LayoutGrid, Lightbulb, Menu, Undo2 } from "lucide-react";
import { type ReactNode, type TouchEvent, useEffect, useState } from "react";
import { useSettings } from "@/components/table/useSettings";
import { arcadeMultiplier, scoreOf } from "@/lib/game/score";
import type { GameState } from "@/lib/game/state";
import { t } from "@/lib/messages/en/table";
import { formatClock, formatNumber } from "@/lib/messages/format";
import type { GameSession } from "@/lib/session/session";
import type { GameCommand } from "@/lib/table/controls";

/** What a command does; false while it is not on offer, and undefined where it never is. */
export type Offer = false | (() => unknown);
export type Commands = Partial<Record<GameCommand, Offer>>;

interface BarsProps {
  title: string;
  subtitle: string | undefined;
  marks: ReactNode;
  /** In place of the clock, the count and the score. */
  figures: ReactNode;
  state: GameState;
  session: GameSession;
  newDaily: boolean;
  offers: Commands;
  run: (command: GameCommand) => void;
}

const ICONS = {
  back: ArrowLeft,
  games: LayoutGrid,
  menu: Menu,
  end: Flag,
  hint: Lightbulb,
  undo: Undo2,
};

/** The title, the figures and the tools, which `play.css` places. Undo is at the thumb's end. */
export function Bars(props: BarsProps): ReactNode {
  const { title, subtitle, marks, state, session, newDaily, offers, run } = props;
  const tools = (...names: ToolProps["name"][]): ReactNode =>
    names
      .filter((name) => offers[name] !== undefined)
      .map((name) => (
        <Tool
          key={name}
          off={!offers[name] || (name === "undo" && !state.done)}
          marked={name === "games" && newDaily}
          {...{ name, run }}
        />
      ));
  return (
    <header className="contents">
      <div className="play-tools [grid-area:away]">{tools("back", "games", "menu", "end")}</div>
      <div className="play-head">
        <div className="play-title">
          <div className="flex items-center gap-[0.3em]">
            <h1>{title}</h1>
            {marks}
          </div>
          <p>{subtitle}</p>
        </div>
        {props.figures ?? <Scoreboard state={state} session={session} />}
      </div>
      <div className="play-tools [grid-area:near]">{tools("hint", "undo")}</div>
    </header>
  );
}

interface ToolProps {
  name: keyof typeof ICONS;
  off: boolean;
  marked: boolean;
  run: BarsProps["run"];
}

function Tool({ name, off, marked, run }: ToolProps): ReactNode {
  const Icon = ICONS[name];
  return (
    <button
      type="button"
      // Unlike `disabled`, this keeps the focus when the last move has been undone.
      aria-disabled={off}
      onClick={() => off || run(name)}
      onTouchEnd={(event) => takeTap(event) && !off && run(name)}
      // A click leaves the focus on the table, where Space picks up a card.
      onMouseDown={(event) => event.preventDefault()}
      className={`tool tool-${name}`}
    >
      <Icon aria-hidden />
      <span className="tool-name">{t(name)}</span>
      {marked && (
        <span className="absolute top-[0.3em] right-[max(0.3em,50%-1.3em)] size-[0.6em] rounded-full bg-gold lg:landscape:right-1">
          <span className="sr-only">{t("new-daily")}</span>
        </span>
      )}
    </button>
  );
}

/** A finger lifted on the button presses it at once, without the mouse events that lead to a click. */
function takeTap(event: TouchEvent): boolean {
  const { clientX: x, clientY: y } = event.changedTouches[0]!;
  const { left, right, top, bottom } = event.currentTarget.getBoundingClientRect();
  const isTap = event.cancelable && x >= left && x <= right && y >= top && y <= bottom;
  if (isTap) event.preventDefault();
  return isTap;
}

function Scoreboard({ state, session }: { state: GameState; session: GameSession }): ReactNode {
  const { hideClock } = useSettings();
  const { rules } = state.start;
  return (
    <dl>
      {!hideClock && (
        <Figure name="time" width="min-w-[3.3em]">
          {state.status === "playing" ? <Ticking session={session} /> : formatClock(state.timeMs)}
        </Figure>
      )}
      <Figure name="moves" width="min-w-[2.6em]">
        {state.moves}
      </Figure>
      <Figure name="score" width="min-w-[3.2em]">
        {formatNumber(scoreOf(state))}
      </Figure>
      {rules.mode === "arcade" && (
        <>
          <Figure name="multiplier" width="min-w-[3.6em]">
            {t("times", { factor: arcadeMultiplier(rules) })}
          </Figure>
          <Figure name="streak" width="min-w-[2.6em]">
            <span
              key={state.streakTotal}
              className={state.streak > 1 ? "streak-earned" : undefined}
            >
              {t("times", { factor: state.streak })}
            </span>
          </Figure>
        </>
      )}
    </dl>
  );
}

type FigureName = "time" | "moves" | "score" | "multiplier" | "streak";

function Figure(props: { name: FigureName; width: string; children: ReactNode }): ReactNode {
  return (
    <div className={`figure-${props.name} ${props.width}`}>
      <dt className="whitespace-nowrap">{t(props.name)}</dt>
      <dd data-figure={props.name} translate="no">
        {props.children}
      </dd>
    </div>
  );
}

/** Ticks by itself, so that a second going by renders nothing else. */
function Ticking({ session }: { session: GameSession }): ReactNode {
  const [time, setTime] = useState(() => formatClock(session.clockMs()));
  useEffect(() => {
    let timer = 0;
    function tick(): void {
      const ms = session.clockMs();
      setTime(formatClock(ms));
      // A clock that is paused just short of a second must not be read without rest.
      timer = window.setTimeout(tick, Math.max(100, 1000 - (ms % 1000)));
    }
    timer = window.setTimeout(tick);
    return () => clearTimeout(timer);
  }, [session]);
  return <>{time}</>;
}
