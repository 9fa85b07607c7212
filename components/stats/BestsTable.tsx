import type { ReactNode } from "react";
import { bestsOf } from "@/lib/game/stats";
import { type GameGroup, winRate } from "@/lib/game/statsLevels";
import { formatClock, formatNumber } from "@/lib/game/wording";

export function BestsTable({ groups }: { groups: readonly GameGroup[] }): ReactNode {
  return (
    <table className="w-full text-right tabular-nums [&_:is(td,th)]:py-2 [&_:is(td,th+th)]:pl-3 sm:[&_:is(td,th+th)]:pl-8">
      <thead className="text-sm text-muted">
        <tr className="*:font-semibold">
          <th scope="col" className="w-full text-left">
            Level
          </th>
          {["Score", "Moves", "Time"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <BestsRow key={group.key} group={group} />
        ))}
      </tbody>
    </table>
  );
}

function BestsRow({ group: { key, name, games } }: { group: GameGroup }): ReactNode {
  const won = games.filter((game) => game.won).length;
  // Races and custom deals mix levels, and a custom deal may be all but won at the start.
  const bests = key === "race" || key === "custom" ? null : bestsOf(games);
  return (
    <tr className="border-t border-line">
      <th scope="row" className="text-left leading-tight font-semibold">
        {name}
        <span className="block text-sm font-normal text-muted">
          Won {formatNumber(won)} of {formatNumber(games.length)} ({winRate(won, games.length)}%)
        </span>
      </th>
      <td>{bests ? formatNumber(bests.score) : "–"}</td>
      <td>{bests ? formatNumber(bests.moves) : "–"}</td>
      <td>{bests ? formatClock(bests.timeMs) : "–"}</td>
    </tr>
  );
}
