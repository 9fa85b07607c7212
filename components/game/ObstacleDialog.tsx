import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { Obstacle } from "@/lib/client/play/arrival";
import type { Level } from "@/lib/engine/rules";
import { dealName, levelName } from "@/lib/game/wording";
import type { Wish } from "@/lib/table/gameLink";
import { usePracticeLevel } from "./LevelPicker";

interface Explanation {
  title: string;
  text: string;
  /** The first is the one to suggest. */
  ways: [label: string, wish: Wish][];
}

interface ObstacleDialogProps {
  obstacle: Obstacle;
  go: (wish: Wish) => void;
  onClose: () => void;
}

/** A game that was asked for is never swapped silently: the player is told, and chooses. */
export function ObstacleDialog({ obstacle, go, onClose }: ObstacleDialogProps): ReactNode {
  const { title, text, ways } = explain(obstacle, usePracticeLevel());
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="text-muted">{text}</p>
      <div className="mt-5 grid gap-2">
        {ways.map(([label, wish], index) => (
          <Button
            key={label}
            data-autofocus={index === 0 || undefined}
            variant={index === 0 ? "primary" : "secondary"}
            onClick={() => go(wish)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function explain(obstacle: Obstacle, practiceLevel: Level): Explanation {
  const practice: Explanation["ways"][0] = [
    "Play a practice game",
    { type: "new", level: practiceLevel },
  ];
  const daily: Explanation["ways"][0] = ["Play today’s daily", { type: "daily" }];
  switch (obstacle.type) {
    case "offline":
      return {
        title: "This daily needs a connection",
        text: "The server is out of reach, and the deal is not on this device yet.",
        ways: [practice],
      };
    case "not-found":
      return {
        title: "No daily for that day",
        text: "Either it has not come yet, or this server had no deal then.",
        ways: [daily, practice],
      };
    case "open-daily":
      return {
        title: "That is from an open daily",
        text: "It can be practised once your own attempt at it is over.",
        ways: [["Play that daily", { type: "daily", date: obstacle.date }], practice],
      };
    case "no-solver":
      return {
        title: "The deal could not be checked",
        text: "The solver did not start. If you are offline, it may not be on this device yet.",
        ways: [practice, daily],
      };
    case "unwinnable":
    case "unknown": {
      const { deal, level } = obstacle;
      const lost = obstacle.type === "unwinnable";
      const name = "number" in deal ? dealName(deal) : "This position";
      const finding = lost
        ? "tried every line of play"
        : "found neither a win nor a proof that there is none";
      return {
        title: `${name} ${lost ? "cannot be won" : "is not yet decided"}`,
        text: `The solver ${finding}, for ${levelName(level)}.`,
        ways: [
          "number" in deal
            ? ["Next winnable deal", { type: "new", level, after: deal.number }]
            : practice,
          ["Play it anyway", { type: "deal", deal, level, anyway: true }],
        ],
      };
    }
  }
}
