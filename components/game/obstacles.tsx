import type { ReactNode } from "react";
import { DailyStanding } from "@/components/leaderboard/DailyStanding";
import { Page } from "@/components/site/Page";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import type { Obstacle } from "@/lib/client/play/findGame";
import { requestGame } from "@/lib/client/play/solo";
import { canSolve, solverFaultText } from "@/lib/client/solverFault";
import type { Level } from "@/lib/engine/rules";
import { dealName, levelName } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/choosing";
import { t as game } from "@/lib/messages/en/game";
import type { GameRequest } from "@/lib/table/gameLink";
import { usePracticeLevel } from "./choices";

type Way = [label: string, request: GameRequest];

interface Explanation {
  title: string;
  text: string;
  /** The first is the one to suggest. */
  ways: Way[];
}

interface ObstacleDialogProps {
  obstacle: Obstacle;
  onClose: () => void;
}

/** A game that was asked for is never swapped silently: the player is told, and chooses. */
export function ObstacleDialog({ obstacle, onClose }: ObstacleDialogProps): ReactNode {
  const { title, text, ways } = explain(obstacle, usePracticeLevel());
  return (
    <Dialog sudden title={title} onClose={onClose}>
      <p className="text-muted">{text}</p>
      {obstacle.type === "day-done" && (
        <div className="mt-3">
          <DailyStanding date={obstacle.date} />
        </div>
      )}
      <div className="mt-5 grid gap-2">
        {ways.map(([label, request], index) => (
          <Button
            key={label}
            data-autofocus={index === 0 || undefined}
            variant={index === 0 ? "primary" : "secondary"}
            onClick={() => requestGame(request)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function explain(obstacle: Obstacle, practiceLevel: Level): Explanation {
  const practice: Way = [t("play-practice"), { type: "new", level: practiceLevel }];
  const daily: Way = [t("play-daily"), { type: "daily" }];
  switch (obstacle.type) {
    case "offline":
      return { title: t("offline"), text: t("offline-text"), ways: [practice] };
    case "not-found":
      return { title: t("not-found"), text: t("not-found-text"), ways: [daily, practice] };
    case "no-solver":
      return {
        title: t("no-solver"),
        text: solverFaultText(),
        ways: canSolve() ? [practice, daily] : [daily],
      };
    case "open-daily": {
      const thatDaily: Way = [t("play-that-daily"), { type: "daily", date: obstacle.date }];
      return { title: t("open-daily"), text: t("open-daily-text"), ways: [thatDaily, practice] };
    }
    case "day-done": {
      const goOn: Way = [t("go-on"), { type: "daily", date: obstacle.date }];
      const another: Way = [game("deal-practice"), practice[1]];
      return { title: t("day-done"), text: t("day-done-text"), ways: [goOn, another] };
    }
    case "unwinnable":
    case "unknown": {
      const { type: verdict, deal, level } = obstacle;
      const numbered = "number" in deal;
      return {
        title: t("unproven", { verdict, deal: numbered ? dealName(deal) : t("this-position") }),
        text: t("unproven-text", { verdict, level: levelName(level) }),
        ways: [
          numbered ? [t("next-winnable"), { type: "new", level, after: deal.number }] : practice,
          [t("play-anyway"), { type: "deal", deal, level, anyway: true }],
        ],
      };
    }
  }
}

const EXAMPLE = "/deal/617?mode=classic&cells=4&suits=4";

export function BadLink({ cause }: { cause: string; onClose: () => void }): ReactNode {
  return (
    <Page title={t("bad-link")} lead={t("bad-link-cause", { cause })}>
      <Panel title={t("link-can-ask")}>
        <ul className="list-disc space-y-1 pl-5">
          <li>{t("link-number")}</li>
          <li>{t("link-mode")}</li>
          <li>{t("link-level")}</li>
        </ul>
        <p className="mt-3">
          {rich(t, "link-example", {
            link: () => (
              <a translate="no" className="link break-all" href={EXAMPLE}>
                {EXAMPLE}
              </a>
            ),
          })}
        </p>
      </Panel>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/daily" variant="primary">
          {t("play-daily")}
        </ButtonLink>
        <ButtonLink href="/deal">{game("deal-practice")}</ButtonLink>
      </div>
    </Page>
  );
}
