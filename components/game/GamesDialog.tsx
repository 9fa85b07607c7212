import { type FormEvent, type ReactNode, useState } from "react";
import { useFromHistory } from "@/components/site/useFromHistory";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/fields";
import { currentSignIn } from "@/lib/client/account/signInState";
import type { OpenDaily } from "@/lib/client/play/dailies";
import { loadSavedGames, MOST_ASIDE } from "@/lib/client/storage/savedGames";
import type { Level } from "@/lib/engine/rules";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/choosing";
import { t as game } from "@/lib/messages/en/game";
import { t as table } from "@/lib/messages/en/table";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import type { GameRequest } from "@/lib/table/gameLink";
import { LevelPicker, NextDaily, usePracticeLevel } from "./choices";
import { begunDailyChoices, GameList, openDailyChoice, practiceChoices } from "./GameList";
import { useRecord, wonBefore } from "./useRecord";

/** A longer list is folded, to keep the dialog short. */
const IN_SIGHT = 2;

interface GamesDialogProps {
  dailies: OpenDaily[];
  go: (request: GameRequest) => void;
  onClose: () => void;
}

/** Every game within reach. Going to one only shelves the game on the table. */
export function GamesDialog({ dailies, go, onClose }: GamesDialogProps): ReactNode {
  const level = usePracticeLevel();
  const saved = useFromHistory("saved games", loadSavedGames);
  if (!saved) return null;
  const today = dailies.find((daily) => daily.isToday);
  const choices = [
    ...dailies
      .filter((daily) => daily.isToday || daily.progress !== "finished")
      .map(openDailyChoice),
    ...begunDailyChoices(
      saved,
      dailies.map(({ date }) => date),
      t("closed"),
    ),
  ];
  const unfinished = practiceChoices(saved);
  return (
    <Dialog title={table("games")} onClose={onClose}>
      <GameList choices={choices} go={go} />
      <p className="mt-2 text-sm text-muted">
        {today ? <NextDaily at={today.endsAt} /> : t("needs-connection")}
      </p>
      <h3 className="mt-4 mb-1 font-display text-lg font-semibold">{game("practice")}</h3>
      <LevelPicker />
      <Button variant="primary" className="mt-3 w-full" onClick={() => go({ type: "new", level })}>
        {game("deal-practice")}
      </Button>
      {unfinished.length > 0 && (
        <>
          <h3 className="mt-4 mb-1 font-display text-lg font-semibold">{game("unfinished")}</h3>
          <GameList choices={unfinished.slice(0, IN_SIGHT)} go={go} />
          {unfinished.length > IN_SIGHT && (
            <details>
              <summary className="link cursor-pointer py-2.5">
                {t("older", { count: unfinished.length - IN_SIGHT })}
              </summary>
              <GameList choices={unfinished.slice(IN_SIGHT)} go={go} />
            </details>
          )}
          <p className="mt-2 text-sm text-muted">{t("unfinished-terms", { most: MOST_ASIDE })}</p>
        </>
      )}
      <OtherCopies go={go} />
    </Dialog>
  );
}

/** The way back to a copy of a practice game that was not chosen. */
function OtherCopies({ go }: Pick<GamesDialogProps, "go">): ReactNode {
  const games = useFromHistory(currentSignIn(), () =>
    import("@/lib/client/account/copies").then(
      async (code) => ({ logs: await code.gamesWithOtherCopies(), reopen: code.reopenChoice }),
      () => null,
    ),
  );
  if (!games?.logs.length) return null;
  return (
    <>
      <h3 className="mt-4 mb-1 font-display text-lg font-semibold">{t("other-copies")}</h3>
      <div className="grid gap-2">
        {games.logs.map((log) => (
          <Button
            key={log.id}
            onClick={() => void games.reopen(log).then(() => go({ type: "saved", id: log.id }))}
          >
            {t("choose-again", { deal: dealName(log.deal) })}
          </Button>
        ))}
      </div>
    </>
  );
}

interface DealNumberDialogProps {
  level: Level;
  go: (request: GameRequest) => void;
  onClose: () => void;
}

export function DealNumberDialog({ level, go, onClose }: DealNumberDialogProps): ReactNode {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);
  const number = parseDealNumber(text);
  const record = useRecord(level);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (number.ok) go({ type: "deal", deal: { number: number.value }, level });
    else setError(number.error);
  }

  return (
    <Dialog title={t("deal-by-number")} onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          data-autofocus
          label={t("deal-number")}
          hint={
            (number.ok && wonBefore(record, number.value)) ||
            t("same-numbers", { level: levelName(level) })
          }
          error={error}
          inputMode="numeric"
          autoComplete="off"
          placeholder="617"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" variant="primary" className="mt-4 w-full">
          {t("deal")}
        </Button>
      </form>
    </Dialog>
  );
}
