"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { quoting } from "@/components/ui/Verbatim";
import { loadReplay, type ReplaySource } from "@/lib/client/review/replaySource";
import { outcomeOf } from "@/lib/game/score";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/replay";
import { t as solver } from "@/lib/messages/en/solverFault";
import { formatClock } from "@/lib/messages/format";
import { say } from "@/lib/messages/translator";
import { rulesQuery } from "@/lib/table/gameLink";
import { conclusionText, gameName } from "@/lib/table/gameWords";
import { GameViewer } from "./GameViewer";
import { LineViewer } from "./LineViewer";
import { Refusal } from "./Refusal";
import { useSource } from "./useSource";

export function ReplayScreen(): ReactNode {
  const { address, source: replay } = useSource(loadReplay);

  if (!replay?.ok) {
    return (
      <Page wide title={t("title")}>
        {replay ? (
          <Refusal fault={replay.error} sections={[t, solver]}>
            <div className="flex flex-wrap gap-2">
              <ButtonLink href="/stats">{t("past-games")}</ButtonLink>
              <ButtonLink href="/solver">{t("solver")}</ButtonLink>
            </div>
          </Refusal>
        ) : (
          <p role="status">{t("loading")}</p>
        )}
      </Page>
    );
  }

  const { deal, stops, log, credit, isOwn = false, openDaily = null } = replay.value;
  const { start, moves } = stops.at(-1)!.state;
  return (
    <Page
      wide
      title={log ? gameName(log) : dealName(deal)}
      lead={log ? <Summary {...replay.value} /> : levelName(start.rules)}
    >
      {log ? (
        <GameViewer
          key={address}
          log={log}
          stops={stops}
          openDaily={openDaily}
          isOwn={isOwn}
          reviewAtOnce={new URL(address!).searchParams.has("review")}
        />
      ) : (
        <LineViewer stops={stops} number={"number" in deal ? deal.number : undefined}>
          <h2 className="font-display text-xl font-semibold">{t("win-in", { moves })}</h2>
          <p className="text-muted">{say(credit, t)}</p>
        </LineViewer>
      )}
    </Page>
  );
}

function Summary({ deal, stops, credit, par, openDaily }: ReplaySource): ReactNode {
  const { state } = stops.at(-1)!;
  const { score, moves, timeMs } = outcomeOf(state);
  const { rules } = state.start;
  const [conclusion, time, level] = [conclusionText(state), formatClock(timeMs), levelName(rules)];
  const parQuery =
    "number" in deal
      ? `deal=${deal.number}&${rulesQuery(rules)}`
      : "daily" in deal && !openDaily && `daily=${deal.daily}`;
  return (
    <>
      {quoting(t.phrase("summary", { credit, conclusion, score, moves, time, level }), t)}
      {parQuery && " · "}
      {parQuery && (
        <a href={`/replay/par?${parQuery}`} className="link inline-block">
          {t("watch-par", { par: par ?? 0 })}
        </a>
      )}
    </>
  );
}
