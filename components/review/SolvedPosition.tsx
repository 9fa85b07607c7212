import { type ReactNode, useMemo } from "react";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { lineTimeline } from "@/lib/game/timeline";
import { counted, levelName } from "@/lib/game/wording";
import type { PastedGame } from "@/lib/notation/pastedGames";
import { LineViewer } from "./LineViewer";
import { type Search, useSolution } from "./useSolution";

/** A position with its verdict and line: the pasted moves if they win, or else the solver's. */
export function SolvedPosition({ position, number, check }: PastedGame): ReactNode {
  const pasted = useMemo(() => check?.(), [check]);
  const search = useSolution(position, !pasted?.ok);
  const { solution, status } = search;
  const line = solution?.verdict === "winnable" ? solution.line : pasted?.ok ? pasted.value : null;
  const stops = useMemo(() => lineTimeline(position, line ?? []), [position, line]);
  const count = counted(stops.at(-1)!.state.moves, "move");
  const [title, detail] =
    pasted?.ok && !solution && status !== "running"
      ? [`These moves win, in ${count}`, "Cards that go up safely are not counted."]
      : verdictOf(search, count);

  return (
    <LineViewer stops={stops} number={number}>
      {pasted?.ok === false && (
        <Notice tone="error">The pasted moves do not win. {pasted.error}.</Notice>
      )}
      <div role="status">
        <p className="text-sm text-muted">
          {number !== undefined && `Deal #${number} · `}
          {levelName(position.rules)}
        </p>
        <h2 className="font-display text-2xl font-semibold">{title}</h2>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      {status === "running" && (
        <progress aria-label="Searching" className="h-2 w-full accent-accent" />
      )}
      {solution?.verdict !== "unwinnable" && (
        <Button onClick={status === "running" ? search.cancel : search.searchLonger}>
          {status === "running" ? "Cancel" : line ? "Look for a shorter line" : "Keep searching"}
        </Button>
      )}
    </LineViewer>
  );
}

function verdictOf({ solution, status }: Search, count: string): [string, string] {
  if (status === "running") return ["Searching…", "The search runs on this device."];
  if (solution?.verdict === "winnable") {
    return [
      `Winnable in ${count}`,
      "The best line known; a shorter one may exist. Cards that go up safely are not counted.",
    ];
  }
  if (solution?.verdict === "unwinnable")
    return ["Cannot be won", "Proven: a complete search found no win."];
  const causes = {
    done: "The search ran out of time or memory.",
    cancelled: "The search was cancelled.",
    failed: "The solver stopped before it was done.",
  };
  return ["Not yet decided", causes[status]];
}
