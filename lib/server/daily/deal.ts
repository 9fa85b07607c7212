import { randomInt } from "node:crypto";
import type { Grade } from "@/lib/api/daily";
import { shuffledDeal } from "@/lib/engine/deal";
import { countWinningLine } from "@/lib/engine/line";
import { unwrap } from "@/lib/engine/result";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/problems";
import { formatBoard } from "@/lib/notation/boardText";
import { formatLine } from "@/lib/notation/moveText";
import { unavailable } from "@/lib/server/refusal";
import { runSolver } from "@/lib/server/solver";

/** One deal in five is lost with two cells, so these are all but never used up. */
const MAX_SHUFFLES = 30;

interface CertifiedDeal {
  readonly board: string;
  readonly line: string;
  readonly par: number;
  readonly grade: Grade;
}

/** A deal that nobody can predict or look up, with a win that the engine has replayed. */
export async function certifiedDeal(rules: Rules, maxPositions: number): Promise<CertifiedDeal> {
  for (let shuffle = 0; shuffle < MAX_SHUFFLES; shuffle++) {
    const position = shuffledDeal(rules, (cardsLeft) => randomInt(cardsLeft));
    const certificate = await runSolver("certify", { position, maxPositions });
    if (certificate.verdict !== "winnable") continue;
    return {
      board: formatBoard(position),
      line: formatLine(position, certificate.line),
      par: unwrap(countWinningLine(position, certificate.line)),
      grade: gradeFor(certificate.fewestCells),
    };
  }
  throw unavailable(t.phrase("too-busy"));
}

export function gradeFor(fewestCells: number): Grade {
  return fewestCells <= 1 ? "easy" : fewestCells === 2 ? "medium" : "hard";
}
