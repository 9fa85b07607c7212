"use client";

import { Sparkles } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { usePageHidden } from "@/components/site/usePageHidden";
import type { TableCursor } from "@/components/table/Piles";
import { Table, type TableStatus, type TableView } from "@/components/table/Table";
import { Button } from "@/components/ui/Button";
import type { GameClock } from "@/lib/client/play/gameClock";
import { playSound } from "@/lib/client/play/sound";
import { finishingMoves } from "@/lib/engine/autoplay";
import type { Game } from "@/lib/game/game";
import type { GameCommand } from "@/lib/table/commands";
import { endingOf, statusLine } from "@/lib/table/describe";
import { AdviceDialog } from "./AdviceDialog";
import { DeadEndBanner } from "./DeadEndBanner";
import { MoveBox } from "./MoveBox";
import { preloadDialogs } from "./onDemand";
import { type PlayDialog, PlayDialogs } from "./PlayDialogs";
import { StatusBar } from "./StatusBar";
import { TopBar } from "./TopBar";
import { useControls } from "./useControls";
import { usePlay } from "./usePlay";

interface PlayAreaProps {
  game: Game;
  clock: GameClock;
  onChange: (game: Game) => void;
  title: string;
  subtitle?: string;
  /** Shown in the status bar, where it takes no room from the table. */
  strip?: ReactNode;
  /** Floats over the foot of the table. */
  banner?: ReactNode;
  /** Buttons at the end of the status bar. */
  actions?: ReactNode;
  /** Commands that the surrounding screen answers, such as dealing another game. */
  commands?: Partial<Record<GameCommand, () => void>>;
  newDaily?: boolean;
  onCelebrated?: () => void;
}

/** One game, filling the screen, by every means of play. Give it the log's id as its key. */
export function PlayArea(props: PlayAreaProps): ReactNode {
  const { game, clock } = props;
  const { state } = game;
  const { position } = state;
  const view = useRef<TableView>(null);
  const play = usePlay(game, clock, view, props.onChange);
  const cursor = useRef<TableCursor>(null);
  const [dialog, setDialog] = useState<PlayDialog | null>(null);
  const hidden = usePageHidden();

  const playing = state.status === "playing";
  const racing = state.kind === "race";
  const started = game.log.actions.length > 0;
  const paused = playing && !racing && (dialog === "pause" || hidden);
  const status: TableStatus = paused ? "paused" : playing && !started ? "ready" : state.status;
  const finishable = useMemo(
    () => playing && finishingMoves(position) !== null,
    [playing, position],
  );
  useLayoutEffect(() => {
    clock.run?.(status === "playing");
    return () => clock.run?.(false);
  }, [clock, status]);
  useEffect(() => {
    if (started) preloadDialogs();
  }, [started]);

  const when = (allowed: unknown, action: () => void): (() => void) | undefined =>
    allowed ? action : undefined;
  const commands: PlayAreaProps["commands"] = {
    undo: when(playing, () => play.command("undo")),
    redo: when(playing && state.undone, () => play.command("redo")),
    hint: when(playing && !racing, () => play.command("hint")),
    finish: when(playing, () => play.command("finish")),
    restart: when(playing && started, () => setDialog("restart")),
    end: when(playing, () => setDialog("end")),
    pause: when(playing && !racing, () => setDialog(paused ? null : "pause")),
    menu: () => setDialog("menu"),
    settings: () => setDialog("settings"),
    help: () => location.assign("/help"),
    games: () => location.assign("/"),
    ...props.commands,
  };
  const can = (command: GameCommand): boolean => commands[command] !== undefined;
  const run = (command: GameCommand): void => commands[command]?.();
  useControls(cursor, run, paused);

  return (
    <div className="play-area felt fixed inset-0 flex flex-col overflow-clip pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)] select-none">
      <TopBar
        title={props.title}
        subtitle={props.subtitle}
        newDaily={props.newDaily ?? false}
        {...{ state, clock, run }}
      />
      <main className="relative min-h-0 flex-1 pt-1 lg:pt-2 squat:pt-0">
        <Table
          position={position}
          status={status}
          highlight={play.advice?.type === "move" ? play.advice.move : null}
          cursorRef={cursor}
          viewRef={view}
          onMove={playing ? play.move : undefined}
          onRefusal={play.refuse}
          onHold={(words) => {
            play.say(words);
            playSound("pick");
          }}
          onCelebrated={props.onCelebrated}
        />
        {props.banner}
        {playing && <MoveBox {...{ position, play, run }} />}
        {playing && (
          <DeadEndBanner
            position={position}
            escape={can("newDeal") ? "newDeal" : "restart"}
            run={run}
          />
        )}
      </main>
      <StatusBar
        status={
          !playing
            ? endingOf(state)
            : play.advice?.type === "thinking"
              ? "Looking for a win…"
              : statusLine(position)
        }
        message={play.message}
        strip={props.strip}
      >
        {finishable && (
          <Button variant="gold" onClick={() => run("finish")}>
            <Sparkles aria-hidden /> Finish
          </Button>
        )}
        {props.actions}
      </StatusBar>
      <AdviceDialog play={play} />
      <PlayDialogs
        open={dialog}
        kind={state.kind}
        {...{ can, run }}
        onConfirm={(command) => {
          setDialog(null);
          play.command(command);
        }}
        onClose={() => setDialog(null)}
      />
    </div>
  );
}
