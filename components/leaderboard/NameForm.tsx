"use client";

import { type ReactNode, type SyntheticEvent, useEffect, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/TextField";
import { MAX_NAME_LENGTH } from "@/lib/api/player";
import { currentSignIn } from "@/lib/client/account/syncLoader";
import { loadPlayerName, playerName, renamePlayer } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";

/** Shows and changes the name that others see. */
export function NameForm(): ReactNode {
  const name = useStore(playerName, null);
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [saved, setSaved] = useState(false);
  useEffect(() => void loadPlayerName(), []);

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const answer = await renamePlayer(draft ?? name ?? "");
    setError(answer.ok ? null : problemText(answer.error));
    setSaved(answer.ok);
    if (answer.ok) setDraft(null);
  }

  const rule = `Up to ${MAX_NAME_LENGTH} characters, in any script.`;
  const hint = name !== null && currentSignIn() ? `${rule} You sign in with this name too.` : rule;
  return (
    <form onSubmit={(event) => void save(event)} className="flex items-start gap-3">
      <TextField
        label="Name on the board"
        className="min-w-0 grow"
        dir="auto"
        autoComplete="nickname"
        placeholder="Choose a name"
        value={draft ?? name ?? ""}
        onChange={(event) => {
          setDraft(event.target.value);
          setError(null);
          setSaved(false);
        }}
        error={error}
        hint={saved ? "Saved." : hint}
      />
      <Button type="submit" variant="primary" className="mt-6 shrink-0">
        Save name
      </Button>
    </form>
  );
}
