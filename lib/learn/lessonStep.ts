import { automaticMoves } from "@/lib/engine/autoplay";
import { type Card, cardCode, newDeck, RANK_LETTERS, SUITS } from "@/lib/engine/card";
import { byCards, settled } from "@/lib/engine/cardMoves";
import { numberedDeal } from "@/lib/engine/deal";
import { afterMove, type Move } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { oldestFirst } from "@/lib/game/stack";
import type { GameState } from "@/lib/game/state";
import { t } from "@/lib/messages/en/lessons";
import { t as rules } from "@/lib/messages/en/rules";
import { say } from "@/lib/messages/translator";
import { parseBoard } from "@/lib/notation/boardText";
import { parseMove } from "@/lib/notation/moveText";
import { distinctMoves } from "@/lib/solver/choices";
import { capitalised, describeCardMove } from "@/lib/table/describe";
import type { Exercise, Ruling, Words } from "./exercise";
import type { LessonStep } from "./lessons";

/** `winningLine` gives the hints of a step that has no limit on its moves. */
export function lessonStep(step: LessonStep, winningLine: Exercise["line"]): Exercise {
  const cards = cardsOf(step.cards);
  const words =
    (code: string): Words =>
    (name) => {
      const [a = "", b = "", c = ""] = cards.map(name);
      return say({ code, values: { a, b, c } }, t, rules);
    };
  const task: Ruling = {
    verdict: "open",
    words: words(step.task),
    marked: cards.slice(0, step.lit),
  };
  const lineFrom = ({ position, done }: GameState): Move[] | null =>
    lineToGoal(step, position, step.moves! - oldestFirst(done).length);

  function judge(state: GameState): Ruling {
    if (step.goal(state.position)) return { verdict: "solved", words: words(step.done) };
    if (!step.wrong || lineFrom(state)) return task;
    const { before, moves } = state.done!.top;
    const made = byCards(before.position, moves[0]!);
    return {
      verdict: "missed",
      marked: cards,
      words: (name) =>
        t("wrong-move", {
          move: capitalised(describeCardMove(before.position, made, name)),
          why: words(step.wrong!)(name),
        }),
    };
  }

  const autoPlay = step.byHand ? "off" : "safe";
  return { start: startOf(step), autoPlay, task, judge, line: step.moves ? lineFrom : winningLine };
}

/** It tries every move: a step takes no more than two. */
function lineToGoal(step: LessonStep, position: Position, moves: number): Move[] | null {
  if (step.goal(position)) return [];
  for (const move of moves > 0 ? distinctMoves(position) : []) {
    const moved = afterMove(position, move);
    const automatic = automaticMoves(moved, step.byHand ? "off" : "safe");
    const rest = lineToGoal(step, automatic.reduce(afterMove, moved), moves - 1);
    if (rest) return [move, ...automatic, ...rest];
  }
  return null;
}

export function cardsOf(codes: string): Card[] {
  return (codes.match(/\w\w/g) ?? []).map((code) =>
    newDeck(4).find((card) => cardCode(card) === code)!,
  );
}

function startOf({ start, byHand }: LessonStep): Position {
  if ("columns" in start) return endingOf(start.columns, start.cells ?? "");
  let position = numberedDeal(start.deal, STANDARD_RULES);
  for (const text of start.after?.split(" ") ?? []) {
    position = settled(position);
    position = afterMove(position, unwrap(parseMove(position, text)));
  }
  return byHand ? position : settled(position);
}

function endingOf(columns: string, cells: string): Position {
  const lowest = Math.min(...cardsOf(`${columns} ${cells}`).map(({ rank }) => rank));
  const lines = [
    `Foundations: ${SUITS.map((suit) => `${suit}-${RANK_LETTERS[lowest - 2]}`).join(" ")}`,
    `Freecells: ${cells}`,
    ...columns.split("|").map((cards) => `: ${cards}`),
  ];
  return unwrap(parseBoard(lines.join("\n"), STANDARD_RULES));
}
