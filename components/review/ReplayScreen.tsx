"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { rulesQuery } from "@/lib/client/review/positionLink";
import { loadReplay, type ReplayFault, type ReplaySource } from "@/lib/client/review/replaySource";
import { fail, type Result } from "@/lib/engine/result";
import { outcomeOf } from "@/lib/game/score";
import { counted, dealName, formatClock, levelName } from "@/lib/game/wording";
import { DailyLocked } from "./DailyLocked";
import { GameViewer } from "./GameViewer";
import { LineViewer } from "./LineViewer";

interface Shown {
  readonly url: URL;
  readonly replay: Result<ReplaySource, ReplayFault>;
}

export function ReplayScreen(): ReactNode {
  const [shown, setShown] = useState<Shown | null>(null);

  useEffect(() => {
    const load = async (): Promise<void> => {
      const url = new URL(location.href);
      const replay = await loadReplay(url).catch((error: Error) =>
        fail({ message: error.message }),
      );
      if (url.href === location.href) setShown({ url, replay });
    };
    const reload = (): void => void load();
    reload();
    // A second shared link differs only in its fragment.
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);

  if (!shown?.replay.ok) {
    return (
      <Page wide title="Replay">
        {shown?.replay.ok === false ? (
          <Refusal fault={shown.replay.error} />
        ) : (
          <p role="status">Setting out the cards…</p>
        )}
      </Page>
    );
  }

  const { deal, stops, log, credit } = shown.replay.value;
  const { start, moves } = stops.at(-1)!.state;
  return (
    <Page
      wide
      title={dealName(deal)}
      lead={log ? <Summary {...shown.replay.value} /> : levelName(start.rules)}
    >
      {log ? (
        <GameViewer
          key={shown.url.href}
          log={log}
          stops={stops}
          reviewAtOnce={shown.url.searchParams.has("review")}
        />
      ) : (
        <LineViewer stops={stops} number={"number" in deal ? deal.number : undefined}>
          <h2 className="font-display text-xl font-semibold">A win in {counted(moves, "move")}</h2>
          <p className="text-muted">{credit}. It is the best known; a shorter one may exist.</p>
        </LineViewer>
      )}
    </Page>
  );
}

function Summary({ deal, stops, credit, par }: ReplaySource): ReactNode {
  const { state } = stops.at(-1)!;
  const { score, moves, timeMs } = outcomeOf(state);
  const { rules } = state.start;
  const ending = { won: "Won", ended: "Given up", playing: "Unfinished" }[state.status];
  const parQuery =
    "number" in deal
      ? `deal=${deal.number}&${rulesQuery(rules)}`
      : "daily" in deal && `daily=${deal.daily}`;
  return (
    <>
      {credit} · {ending}: {counted(score, "point")}, {counted(moves, "move")},{" "}
      {formatClock(timeMs)} · {levelName(rules)}
      {parQuery && " · "}
      {parQuery && (
        <a href={`/replay/par?${parQuery}`} className="link whitespace-nowrap">
          Watch the par line{par ? ` (par ${par})` : ""}
        </a>
      )}
    </>
  );
}

function Refusal({ fault }: { fault: ReplayFault }): ReactNode {
  if ("lockedDaily" in fault) return <DailyLocked date={fault.lockedDaily} />;
  return (
    <>
      <Notice tone="error">{fault.message.replace(/\.?$/, ".")}</Notice>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/stats">Your past games</ButtonLink>
        <ButtonLink href="/solver">Solver</ButtonLink>
      </div>
    </>
  );
}
