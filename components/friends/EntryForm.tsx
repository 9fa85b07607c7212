import { type ReactNode, type SyntheticEvent, useEffect, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/TextField";
import { loadPlayerName, playerName, renamePlayer } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";
import { ErrorNotice } from "./ErrorNotice";

interface EntryFormProps {
  action: string;
  error: string | null;
  onSubmit: () => Promise<void>;
  /** Fields that come before the player's name. */
  children?: ReactNode;
}

/** The way into a league or a race. It asks for a name, since friends must know who is who. */
export function EntryForm({ action, error, onSubmit, children }: EntryFormProps): ReactNode {
  const name = useStore(playerName, null);
  const [draft, setDraft] = useState<string | null>(null);
  const [nameError, setNameError] = useState<string | null>(null);
  useEffect(() => void loadPlayerName(), []);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const renamed = draft?.trim() && draft !== name ? await renamePlayer(draft) : null;
    if (renamed?.ok === false) setNameError(problemText(renamed.error));
    else await onSubmit();
  }

  return (
    <form onSubmit={(event) => void submit(event)} className="flex flex-col gap-3">
      {children}
      <TextField
        label="Your name"
        dir="auto"
        autoComplete="nickname"
        value={draft ?? name ?? ""}
        onChange={(event) => {
          setDraft(event.target.value);
          setNameError(null);
        }}
        error={nameError}
        hint={`The leaderboard shows it too.${name ? "" : " Leave it empty to be given one."}`}
      />
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" className="sm:self-start">
        {action}
      </Button>
    </form>
  );
}
