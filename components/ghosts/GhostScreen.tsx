"use client";

import { Ghost } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Games } from "@/components/game/GameScreen";
import { Refusal } from "@/components/review/Refusal";
import { useSource } from "@/components/review/useSource";
import { Page } from "@/components/site/Page";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { quoting } from "@/components/ui/Verbatim";
import { type Challenge, loadChallenge } from "@/lib/client/review/challenge";
import { cardsHome } from "@/lib/engine/position";
import { dealName, levelName } from "@/lib/game/wording";
import { t as choosing } from "@/lib/messages/en/choosing";
import { t } from "@/lib/messages/en/ghost";
import { t as replay } from "@/lib/messages/en/replay";
import { t as table } from "@/lib/messages/en/table";
import { formatClock, formatNumber } from "@/lib/messages/format";
import type { GameRequest } from "@/lib/table/gameLink";

/** The page behind /ghost: an invitation, which gives way to the table. */
export function GhostScreen(): ReactNode {
  const [accepted, accept] = useState<GameRequest | null>(null);
  return accepted ? <Games first={accepted} /> : <Invitation onAccept={accept} />;
}

function Invitation({ onAccept }: { onAccept: (request: GameRequest) => void }): ReactNode {
  const { source } = useSource(loadChallenge);
  if (!source?.ok) {
    return (
      <Page title={t("title")}>
        {source ? (
          <Refusal fault={source.error} sections={[replay]}>
            <ButtonLink href="/daily" className="self-start">
              {choosing("play-daily")}
            </ButtonLink>
          </Refusal>
        ) : (
          <p role="status">{t("loading")}</p>
        )}
      </Page>
    );
  }
  const { log, request } = source.value;
  return (
    <Page
      title={t("title")}
      lead={t("deal-and-level", { deal: dealName(log.deal), level: levelName(log.rules) })}
    >
      <Panel className="flex flex-col gap-4">
        <Rival {...source.value} />
        <p className="text-muted">{t("about")}</p>
        <Button autoFocus variant="primary" onClick={() => onAccept(request)}>
          {t("start")}
        </Button>
      </Panel>
    </Page>
  );
}

function Rival({ credit, stops }: Challenge): ReactNode {
  const { timeMs, moves, position } = stops.at(-1)!.state;
  const figures = [
    [table("time"), formatClock(timeMs)],
    [table("moves"), formatNumber(moves)],
    [t("cards-up"), formatNumber(cardsHome(position))],
  ];
  return (
    <>
      <div className="flex items-center gap-3">
        <Ghost aria-hidden className="felt size-14 shrink-0 rounded-2xl p-3" />
        <h2 className="min-w-0 font-display text-xl font-semibold">
          <span className="block font-sans text-sm font-medium text-muted">{t("to-beat")}</span>{" "}
          {quoting(credit, replay, t)}
        </h2>
      </div>
      <dl className="grid-fit-3 gap-2">
        {figures.map(([name, figure]) => (
          <div key={name} className="rounded-2xl bg-sunken py-3 text-center">
            <dt className="text-sm font-medium text-muted">{name}</dt>
            <dd className="font-display text-2xl font-semibold sm:text-3xl">{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
