import { type ReactNode, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { Stepper } from "@/components/ui/Stepper";
import { Switch } from "@/components/ui/Switch";
import type { Day } from "@/lib/api/daily";
import { type BoardView, DEFAULT_PAGE_SIZE, type Sort } from "@/lib/api/leaderboard";
import { playerName } from "@/lib/client/network/player";
import { counted, formatNumber } from "@/lib/game/wording";
import { problemText } from "@/lib/client/network/problemText";
import { BoardTable } from "./BoardTable";
import { OwnResult } from "./OwnResult";
import { ScoreChart } from "./ScoreChart";
import { formatMoment } from "./standingText";
import { useBoard } from "./useBoard";

const SORT_OPTIONS: { value: Sort; label: string }[] = [
  { value: "score", label: "Score" },
  { value: "moves", label: "Moves" },
  { value: "time", label: "Time" },
];

interface DayBoardProps {
  day: Day;
  view: BoardView;
  onView: (view: BoardView) => void;
}

export function DayBoard({ day, view, onView }: DayBoardProps): ReactNode {
  /** The cursors of the pages turned so far. */
  const [trail, setTrail] = useState<string[]>([]);
  const name = useStore(playerName, null);
  const { board, mine, problem, copiedAt } = useBoard(day.date, view, trail.at(-1), name);
  const change = (part: Partial<BoardView>): void => {
    setTrail([]);
    onView({ ...view, ...part });
  };
  const filtered = view.noHints || view.serverTimed;
  const empty = board?.players === 0 && !mine?.rank;
  const next = board?.next;

  return (
    <>
      {problem && (
        <Notice tone="warning">
          {copiedAt === null
            ? problemText(problem)
            : `The server cannot be reached. This is the last copy of the board, from ${formatMoment(copiedAt)}.`}
        </Notice>
      )}
      <OwnResult day={day} mine={mine} invite={!empty || filtered} />
      <Panel>
        <div className="grid items-center gap-x-8 gap-y-1 sm:grid-cols-[1fr_auto]">
          <Segmented
            label="Sort by"
            hideLabel
            options={SORT_OPTIONS}
            value={view.sort}
            onChange={(sort) => change({ sort })}
          />
          <div className="flex flex-wrap justify-between gap-x-6">
            <Switch
              label="No hints"
              checked={view.noHints}
              onChange={(noHints) => change({ noHints })}
            />
            <Switch
              label="Server-timed"
              checked={view.serverTimed}
              onChange={(serverTimed) => change({ serverTimed })}
            />
          </div>
        </div>
        <div className="mt-2 flex min-h-40 flex-col gap-3">
          {!board && (
            <Placeholder>
              {problem ? "No copy of this board is on this device." : "Loading…"}
            </Placeholder>
          )}
          {empty && filtered && <Placeholder>No result passes these filters.</Placeholder>}
          {empty && !filtered && <EmptyBoard date={day.date} closed={board.closed} />}
          {board && !empty && <BoardTable board={board} mine={mine} sort={view.sort} />}
          {(next || trail.length > 0) && (
            <Stepper
              back={{
                label: "Previous page",
                go: trail.length > 0 ? () => setTrail(trail.slice(0, -1)) : null,
              }}
              forward={{ label: "Next page", go: next ? () => setTrail([...trail, next]) : null }}
            >
              Page {formatNumber(trail.length + 1)}
              {board && ` of ${formatNumber(Math.ceil(board.players / DEFAULT_PAGE_SIZE))}`}
            </Stepper>
          )}
        </div>
      </Panel>
      {board && board.players > 1 && (
        <Panel title={`The scores of ${counted(board.players, "player")}`}>
          <ScoreChart histogram={board.histogram} ownScore={mine?.rank ? mine.score : null} />
        </Panel>
      )}
    </>
  );
}

function EmptyBoard({ date, closed }: { date: string; closed: boolean }): ReactNode {
  return (
    <Placeholder>
      <p className="font-display text-xl font-semibold text-ink">
        {closed ? "Nobody won this deal in time" : "Nobody has won this deal yet"}
      </p>
      <p>{closed ? "It can still be played, unranked." : "Be the first on the board."}</p>
      <ButtonLink variant="primary" href={`/daily/${date}`} className="mt-3">
        Play this daily
      </ButtonLink>
    </Placeholder>
  );
}

function Placeholder({ children }: { children: ReactNode }): ReactNode {
  return <div className="m-auto py-6 text-center text-muted">{children}</div>;
}
