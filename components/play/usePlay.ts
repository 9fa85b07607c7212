import { type RefObject, useState } from "react";
import { afterPaint } from "@/components/table/afterPaint";
import type { TableView } from "@/components/table/Table";
import { useSettings } from "@/components/table/useSettings";
import type { GameClock } from "@/lib/client/play/gameClock";
import { playCardsUp, playSound } from "@/lib/client/play/sound";
import type { Move } from "@/lib/engine/moves";
import { isCell, isColumn } from "@/lib/engine/pile";
import { cardsHome } from "@/lib/engine/position";
import type { Result } from "@/lib/engine/result";
import { chargeHint, finish, type Game, makeMove, runCommand } from "@/lib/game/game";
import { describeMove, describeMoves, endingOf } from "@/lib/table/describe";
import { type Advice, useHint } from "./useHint";

/** The latest thing to tell the player. It is always announced, and `shown` in the status line. */
export interface Message {
  readonly id: number;
  readonly text: string;
  readonly shown: boolean;
}

export interface Play {
  message: Message | null;
  advice: Advice | null;
  say: (text: string) => void;
  refuse: (reason: string) => void;
  move: (move: Move) => void;
  command: (name: "undo" | "redo" | "restart" | "end" | "finish" | "hint") => void;
  /** Undoes back to a winnable position, for the price of a hint. */
  retreat: (undos: number) => void;
  dismissAdvice: () => void;
}

/** Everything that a player can do to a game, with its sounds and its words. */
export function usePlay(
  game: Game,
  clock: GameClock,
  view: RefObject<TableView | null>,
  onChange: (game: Game) => void,
): Play {
  const { state } = game;
  const settings = useSettings();
  const [message, setMessage] = useState<Message | null>(null);
  const now = (): number => Math.max(state.timeMs, Math.floor(clock.read()));

  function tell(text: string, shown: boolean): void {
    setMessage((last) => ({ id: (last?.id ?? 0) + 1, text, shown }));
  }

  function refuse(reason: string): void {
    tell(reason, true);
    playSound("refuse");
  }

  /** Takes the game that an action made, or says why it was refused. */
  function accept(result: Result<Game>, report: (next: Game) => void): void {
    if (!result.ok) return refuse(result.error);
    const next = result.value;
    view.current?.show(next.state.position);
    const isFirstMove = game.log.actions.length === 0 && next.state.done;
    if (isFirstMove) clock.run?.(true);
    afterPaint(() => {
      if (next !== game) onChange(next);
      report(next);
    });
  }

  function reportMoves({ state: next }: Game): void {
    const { before, moves } = next.done!.top;
    const won = next.status === "won";
    tell(describeMoves(before.position, moves) + (won ? ` ${endingOf(next)}` : ""), false);
    const sentUp = cardsHome(next.position) - cardsHome(state.position);
    if (sentUp > 0) playCardsUp(sentUp);
    else playSound("place");
    if (won) playSound("win");
  }

  function reportBack(text: string): void {
    tell(text, false);
    playSound("undo");
  }

  const hint = useHint(state, (move) =>
    accept(chargeHint(game, now()), () => {
      tell(`Hint: ${describeMove(state.position, move)}`, true);
      playSound("hint");
    }),
  );

  function move(made: Move): void {
    const hinted = hint.advice?.type === "move" && sameMove(hint.advice.move, made);
    const setting = settings[`${game.log.rules.mode}AutoPlay`];
    // An unsafe card going up by itself could spoil the hint's line.
    accept(
      makeMove(game, made, now(), hinted && setting === "every" ? "safe" : setting),
      reportMoves,
    );
  }

  const command: Play["command"] = (name) => {
    if (name === "hint") return hint.ask();
    if (name === "finish") return accept(finish(game, now()), reportMoves);
    accept(runCommand(game, name, now()), (next) => {
      if (name === "redo") return reportMoves(next);
      if (name !== "undo") return reportBack(name === "end" ? "Game ended" : "Back to the deal");
      const { before, moves } = state.done!.top;
      reportBack(`Undone: ${describeMoves(before.position, moves)}`);
    });
  };

  function retreat(undos: number): void {
    let result = runCommand(game, "undo", now());
    for (let left = undos - 1; left >= 0 && result.ok; left--) {
      // The hint is written where the retreat ends, which makes the move shown there free.
      result = runCommand(result.value, left > 0 ? "undo" : "hint", now());
    }
    accept(result, (next) => {
      reportBack("Back at the last winnable position");
      hint.ask(next.state.position);
    });
  }

  const say = (text: string): void => tell(text, false);
  return {
    message,
    advice: hint.advice,
    say,
    refuse,
    move,
    command,
    retreat,
    dismissAdvice: hint.dismiss,
  };
}

function sameMove(a: Move, b: Move): boolean {
  // One free cell is as good as another, and so is one empty column.
  return (
    a.from === b.from &&
    a.count === b.count &&
    isCell(a.to) === isCell(b.to) &&
    isColumn(a.to) === isColumn(b.to)
  );
}
