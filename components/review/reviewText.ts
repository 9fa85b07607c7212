import { detoursOf, type Judgements, type Loss, lossesOf } from "@/lib/game/keyMoments";
import type { Stop } from "@/lib/game/timeline";
import { counted } from "@/lib/game/wording";
import type { Finding } from "@/lib/solver/lines";
import { describeMove } from "@/lib/table/describe";

const MAX_LOSSES_SHOWN = 3;

export interface Moment {
  /** The stop that the move led to. */
  readonly stop: number;
  /** The stop to show: the last one where there was a better move. */
  readonly before: number;
  readonly losing: boolean;
  readonly title: string;
  readonly detail: string;
}

export function momentsOf(stops: readonly Stop[], judgements: Judgements): Moment[] {
  const moveOf = (stop: number): string =>
    describeMove(stops[stop - 1]!.state.position, stops[stop]!.moves[0]!);
  const losses = lossesOf(judgements)
    .filter(({ stop }) => stops[stop]!.moves.length > 0)
    .slice(-MAX_LOSSES_SHOWN)
    .map((loss) => ({
      stop: loss.stop,
      before: loss.lastWinnable ?? loss.stop - 1,
      losing: true,
      title: lossTitle(stops, loss),
      detail: isExact(loss)
        ? moveOf(loss.stop)
        : "Proven lost from there on. The positions just before it are undecided",
    }));
  const detours = detoursOf(stops, judgements).map(({ stop, wasted }) => ({
    stop,
    before: stop - 1,
    losing: false,
    title: `Move ${stops[stop]!.state.moves} cost about ${counted(wasted, "move")}`,
    detail: moveOf(stop),
  }));
  return [...losses, ...detours].sort((a, b) => a.stop - b.stop);
}

/** A move is blamed only when there is a win before it and a proof after it. */
function isExact({ stop, lastWinnable }: Loss): boolean {
  return lastWinnable === stop - 1;
}

function lossTitle(stops: readonly Stop[], loss: Loss): string {
  const number = stops[loss.stop]!.state.moves;
  if (!isExact(loss)) return `Lost by move ${number}${loss.takenBack ? ", then taken back" : ""}`;
  return loss.takenBack
    ? `Move ${number} was a losing move, taken back`
    : `Move ${number} lost the game`;
}

export function headlineOf(stops: readonly Stop[], judgements: Judgements): string {
  const { status, moves } = stops.at(-1)!.state;
  const [first, last] = [judgements[0], judgements.at(-1)];
  if (first?.verdict === "unwinnable")
    return "This deal is proven lost from the start: no move was to blame.";
  if (status === "won") {
    const best = first?.movesLeft;
    const won = `Won in ${counted(moves, "move")}.`;
    if (best === undefined) return won;
    return best < moves
      ? `${won} The review found a win in ${best}.`
      : `${won} The review found no shorter win.`;
  }
  if (last?.verdict === "winnable")
    return `The game could still be won at the end, in ${counted(last.movesLeft!, "more move")}.`;
  const loss = lossesOf(judgements).at(-1);
  if (last?.verdict !== "unwinnable" || !loss)
    return "Whether the last position could be won is undecided.";
  const number = stops[loss.stop]!.state.moves;
  return isExact(loss)
    ? `The game was winnable until move ${number}, and is proven lost after it.`
    : `The game is proven lost from move ${number} on; it may have been lost earlier.`;
}

export function verdictText(judgement: Finding | undefined): string {
  if (judgement?.verdict === "unwinnable") return "Proven lost: nothing wins from here.";
  if (judgement?.verdict !== "winnable") return "Undecided: no win and no proof so far.";
  if (judgement.line?.length === 0) return "Every card is home.";
  if (judgement.movesLeft === 0) return "All that is left is to send the cards up.";
  return `Winnable here: ${counted(judgement.movesLeft!, "move")} left, best known.`;
}
