// The map in words: of one position when it is chosen, and of them all for whoever would rather read.
import type { ReactNode } from "react";
import { CardWords } from "@/components/learn/CardWords";
import { Table } from "@/components/table/Table";
import { ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { Path, Spot, SpotRow } from "@/lib/client/daily/routeMap";
import { playLink } from "@/lib/client/review/positionLink";
import { t } from "@/lib/messages/en/report";
import { formatSentences } from "@/lib/messages/format";
import { describeCardMove, type Naming } from "@/lib/table/describe";

export function spotName({ depth, position, paths: [path] }: Spot, name: Naming): string {
  return path
    ? t("spot-name", { depth, move: describeCardMove(position, path.move, name) })
    : t("deal");
}

export function spotSummary({ figures, isPar, isOwn }: Spot): string {
  const sentences = [
    figures ? t("fared", { players: figures.players }) : t("too-few"),
    figures?.players && t("fared-won", { won: figures.won, moves: figures.moves ?? 0 }),
    isPar && t("on-par"),
    isOwn && t("on-own"),
  ];
  return formatSentences(sentences);
}

export function SpotDialog({ spot, onClose }: { spot: Spot; onClose: () => void }): ReactNode {
  return (
    <Dialog title={t("after", { moves: spot.depth })} onClose={onClose}>
      <div className="felt -mx-3 aspect-[1.05] overflow-hidden rounded-2xl">
        <Table position={spot.position} marked={spot.paths.map(({ move }) => move.card)} />
      </div>
      <p className="mt-3">{spotSummary(spot)}</p>
      {spot.depth > 0 && <h3 className="mt-2 font-semibold">{t("ways")}</h3>}
      <Ways spot={spot} />
      <ButtonLink href={playLink(spot.position)!} className="mt-3 w-full">
        {t("play-from-here")}
      </ButtonLink>
    </Dialog>
  );
}

export function MapText({ rows }: { rows: readonly SpotRow[] }): ReactNode {
  return (
    <details>
      <summary className="link flex min-h-11 w-fit items-center">{t("as-text")}</summary>
      {rows.map(({ spots, elsewhere }, depth) => (
        <section key={depth} className="border-t border-line py-2">
          <h3 className="font-semibold">{t("after", { moves: depth })}</h3>
          <ul className="grid gap-2 text-sm">
            {spots.map((spot) => (
              <li key={spot.key}>
                <Ways spot={spot} />
                <p className="text-muted">{spotSummary(spot)}</p>
              </li>
            ))}
            {elsewhere > 0 && <li>{t("players-elsewhere", { players: elsewhere })}</li>}
          </ul>
        </section>
      ))}
    </details>
  );
}

function Ways({ spot }: { spot: Spot }): ReactNode {
  return spot.paths.map((path, index) => (
    <p key={index} className="text-sm">
      <CardWords words={(name) => wayText(spot, path, name)} />
    </p>
  ));
}

function wayText({ position }: Spot, { from, move, players }: Path, name: Naming): string {
  const last = from?.paths[0];
  return t("way", {
    origin: last ? "shown" : from ? "deal" : "other",
    move: describeCardMove(position, move, name),
    before: last ? describeCardMove(position, last.move, name) : "",
    players,
  });
}
