import { Check, RotateCcw, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLoaded } from "@/components/site/useLoaded";
import { ButtonLink } from "@/components/ui/Button";
import { Stepper } from "@/components/ui/Stepper";
import { finishedGame } from "@/lib/client/storage/history";
import type { GameSummary } from "@/lib/game/statsSummary";
import { counted, formatClock, formatNumber, levelName } from "@/lib/game/wording";
import { dealLink } from "@/lib/table/gameLink";
import { formatStart, gameName } from "./gameText";

const PAGE_SIZE = 10;

/** `games` are oldest first. */
export function PastGames({ games }: { games: readonly GameSummary[] }): ReactNode {
  const [page, setPage] = useState(0);
  const end = Math.max(0, games.length - page * PAGE_SIZE);
  const shown = games.slice(Math.max(0, end - PAGE_SIZE), end).reverse();
  const skipped = games.length - end;
  return (
    <div>
      <h3 className="font-semibold">Past games</h3>
      <p className="mb-2 text-sm text-muted">Choose one to watch and review it.</p>
      <ol aria-label="Past games" className="mb-2">
        {shown.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ol>
      {games.length > PAGE_SIZE && (
        <Stepper
          back={{ label: "Newer games", go: page > 0 ? () => setPage(page - 1) : null }}
          forward={{ label: "Older games", go: end > PAGE_SIZE ? () => setPage(page + 1) : null }}
        >
          {formatNumber(skipped + 1)} to {formatNumber(skipped + shown.length)} of{" "}
          {formatNumber(games.length)}
        </Stepper>
      )}
    </div>
  );
}

function PastGame({ game }: { game: GameSummary }): ReactNode {
  const log = useLoaded(game.id, () => finishedGame(game.id))?.log;
  const Icon = game.won ? Check : X;
  const par = game.par === null ? "" : ` (par ${game.par})`;
  return (
    <li className="flex items-center gap-2 sm:gap-3 border-t border-line py-2">
      <Icon
        role="img"
        aria-label={game.won ? "Won" : "Not won"}
        strokeWidth={3}
        className={`size-6 shrink-0 rounded-full p-1 ${game.won ? "bg-accent text-on-accent" : "bg-danger-soft text-danger"}`}
      />
      <div className="min-w-0 grow text-sm">
        <a href={`/replay/${game.id}`} className="link text-base">
          {gameName(game)}
        </a>
        <p>
          {counted(game.score, "point")} · {counted(game.moves, "move")}
          {par} · {formatClock(game.timeMs)}
        </p>
        {game.kind !== "daily" && (
          <p className="text-xs text-muted sm:text-sm">
            {levelName(game.rules)} · {formatStart(game)}
          </p>
        )}
      </div>
      <ButtonLink
        variant="quiet"
        href={log && dealLink(log.deal, log.rules)}
        className="shrink-0 max-sm:-mx-2 max-sm:px-3"
      >
        <RotateCcw aria-hidden />
        <span className="max-sm:sr-only">Play again</span>
        <span className="sr-only">: {gameName(game)}</span>
      </ButtonLink>
    </li>
  );
}
