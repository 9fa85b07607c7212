import type { FormEvent, ReactNode } from "react";
import { TextField } from "@/components/ui/TextField";
import type { Position } from "@/lib/engine/position";
import type { GameCommand } from "@/lib/table/commands";
import { readTyped, TYPING_HELP } from "@/lib/table/typed";
import type { Play } from "./usePlay";

interface MoveBoxProps {
  position: Position;
  play: Play;
  run: (command: GameCommand) => void;
}

/** Play by typing, chiefly for screen readers. It comes into sight when it has the focus. */
export function MoveBox({ position, play, run }: MoveBoxProps): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = readTyped(position, event.currentTarget.querySelector("input")!.value);
    event.currentTarget.reset();
    if ("move" in typed) play.move(typed.move);
    else if ("command" in typed) run(typed.command);
    else play.say(typed.answer);
  }

  return (
    <form
      onSubmit={submit}
      className="absolute inset-x-2 bottom-0 mx-auto max-w-xl rounded-2xl bg-surface p-3 text-ink shadow-xl [--focus:var(--color-accent)] not-focus-within:sr-only"
    >
      <TextField
        label="Type a move or a question"
        hint={TYPING_HELP}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={60}
      />
      <p aria-hidden className="mt-1 font-medium">
        {play.message?.text}
      </p>
    </form>
  );
}
