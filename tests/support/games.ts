import fc from "fast-check";
import { cardCode, newDeck, RANK_LETTERS, suitsInPlay } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { afterMove, legalMoves } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { type Level, type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { type Command, type Game, makeMove, openGame, runCommand } from "@/lib/game/game";
import type { GameLog } from "@/lib/game/log";
import { parseMove } from "@/lib/notation/moveText";

export const ARCADE: Level = { ...STANDARD_RULES, mode: "arcade" };

interface Sketch {
  columns: string[];
  cells?: string;
  home?: number[];
  rules?: Rules;
}

/** A position with only the cards that a test is about. */
export function sketch({
  columns,
  cells = "",
  home = [0, 0, 0, 0],
  rules = STANDARD_RULES,
}: Sketch) {
  const deck = newDeck(rules.suits);
  const take = (code: string) =>
    deck.splice(
      deck.findIndex((card) => cardCode(card) === code),
      1,
    )[0]!;
  const cards = (text = "") => text.split(" ").filter(Boolean).map(take);
  const foundations = suitsInPlay(rules.suits).map((suit, index) =>
    [...RANK_LETTERS.slice(0, home[index])].map((rank) => take(rank + suit)),
  );
  const held = cards(cells);
  return {
    rules,
    foundations,
    columns: Array.from({ length: 8 }, (_, index) => cards(columns[index])),
    cells: Array.from({ length: rules.cells }, (_, index) => held[index] ?? null),
  } satisfies Position;
}

export function newLog(changes: Partial<GameLog> = {}): GameLog {
  return {
    version: 1,
    id: "3f1c9a52-6d0e-4b7a-8c21-5e9f0a4d7b13",
    kind: "practice",
    startedAt: "2026-03-01T09:30:00.000Z",
    rules: STANDARD_RULES,
    deal: { number: 1 },
    actions: [],
    ...changes,
  };
}

export function newGame(changes: Partial<GameLog> = {}): Game {
  return unwrap(openGame(newLog(changes)));
}

/** Plays moves and commands, such as "3a 32 undo", a second apart. */
export function act(start: Game, script: string, autoPlay: "off" | "safe" | "every" = "off"): Game {
  return script.split(" ").reduce((game, word) => {
    const at = game.log.actions.length === 0 ? 0 : game.state.timeMs + 1000;
    if (/^(undo|redo|hint|restart|end)$/.test(word))
      return unwrap(runCommand(game, word as Command, at));
    return unwrap(makeMove(game, unwrap(parseMove(game.state.position, word)), at, autoPlay));
  }, start);
}

export const anyLevel: fc.Arbitrary<Level> = fc.record(
  {
    mode: fc.constantFrom("classic", "arcade"),
    cells: fc.constantFrom(4, 3, 2),
    suits: fc.constantFrom(4, 2, 1),
  },
  { noNullPrototype: true },
);

const choices = fc.array(fc.nat(), { maxLength: 120, size: "max" });

/** Half the time a foundation move, so that random play gets somewhere. */
function chosenMove(position: Position, choice: number) {
  const moves = legalMoves(position);
  return (
    (choice % 2 === 0 && moves.find(({ to }) => to === "h")) || moves[(choice >> 1) % moves.length]
  );
}

export const anyPosition: fc.Arbitrary<Position> = fc
  .tuple(fc.integer({ min: 1, max: 1e6 }), anyLevel, fc.constantFrom(4, 4, 3, 2, 1, 0), choices)
  .map(([number, level, cells, picks]) =>
    picks.reduce(
      (position, choice) => {
        const move = chosenMove(position, choice);
        return move ? afterMove(position, move) : position;
      },
      numberedDeal(number, { ...level, cells }),
    ),
  );

const COMMANDS = ["undo", "undo", "redo", "hint", "restart"] as const;

export const anyGame: fc.Arbitrary<Game> = fc
  .tuple(
    fc.integer({ min: 1, max: 1e6 }),
    anyLevel,
    fc.constantFrom("practice", "daily", "race"),
    fc.constantFrom("off", "safe", "every"),
    choices,
  )
  .map(([number, rules, kind, autoPlay, picks]) =>
    picks.reduce(
      (game, choice) => {
        const at = game.state.timeMs + (choice % 3000);
        const command = COMMANDS[choice % 23];
        const move = chosenMove(game.state.position, choice);
        const next =
          command || !move
            ? runCommand(game, command ?? "undo", at)
            : makeMove(game, move, at, autoPlay);
        return next.ok ? next.value : game;
      },
      newGame({ kind, rules, deal: { number } }),
    ),
  );
