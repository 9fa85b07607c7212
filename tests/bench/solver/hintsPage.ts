// The page's side of the hint benchmark: the real client and its real worker.
import { runSolver } from "@/lib/client/solver";
import { automaticMoves } from "@/lib/engine/autoplay";
import { moveCost } from "@/lib/engine/line";
import { afterMove } from "@/lib/engine/moves";
import { isWon, type Position } from "@/lib/engine/position";
import { POSITIONS } from "@/lib/solver/budget";

const bench = {
  async timeHint(position: Position) {
    // As in a game, where the check after each move has started the worker.
    await runSolver("deadEnd", { position });
    const start = performance.now();
    const { verdict } = await runSolver("hint", { position, maxPositions: POSITIONS.hint });
    return { verdict, ms: performance.now() - start };
  },

  async followHints(deal: Position) {
    const best = await runSolver("solve", {
      position: deal,
      shortest: true,
      maxPositions: POSITIONS.par,
    });
    let hinted = 0;
    for (let position = deal; !isWon(position);) {
      const hint = await runSolver("hint", { position, maxPositions: POSITIONS.hint });
      if (hint.verdict !== "winnable") throw new Error(`A hint said ${hint.verdict}`);
      hinted += moveCost(position, hint.move);
      position = afterMove(position, hint.move);
      position = automaticMoves(position, "safe").reduce(afterMove, position);
    }
    return { hinted, par: best.verdict === "winnable" ? best.moves : NaN };
  },
};

declare global {
  var hintBench: typeof bench;
}
globalThis.hintBench = bench;
