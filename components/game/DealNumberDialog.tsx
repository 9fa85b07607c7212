import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/TextField";
import type { Level } from "@/lib/engine/rules";
import { levelName } from "@/lib/game/wording";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import type { Wish } from "@/lib/table/gameLink";

interface DealNumberDialogProps {
  level: Level;
  go: (wish: Wish) => void;
  onClose: () => void;
}

export function DealNumberDialog({ level, go, onClose }: DealNumberDialogProps): ReactNode {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = parseDealNumber(text);
    if (number.ok) go({ type: "deal", deal: { number: number.value }, level });
    else setError(number.error);
  }

  return (
    <Dialog title="Deal by number" onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          data-autofocus
          label="Deal number"
          hint={`The same numbers as Microsoft FreeCell. ${levelName(level)}.`}
          error={error}
          inputMode="numeric"
          autoComplete="off"
          placeholder="617"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" variant="primary" className="mt-4 w-full">
          Deal
        </Button>
      </form>
    </Dialog>
  );
}
