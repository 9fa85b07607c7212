import * as z from "zod/mini";
import { gradesAt } from "@/lib/api/raceGrades";
import { LAST_DEAL_NUMBER, numberedDeal } from "@/lib/engine/deal";
import { GRADES } from "@/lib/game/grade";
import { levelSchema } from "@/lib/game/logSchema";
import { t } from "@/lib/messages/en/roomProblems";
import { formatBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { winnableBoard } from "@/lib/server/daily/deal";
import { spend } from "@/lib/server/http/rateLimit";
import { Refusal } from "@/lib/server/refusal";
import { runSolver } from "@/lib/server/solver";
import { POSITIONS } from "@/lib/solver/budget";
import { type DealChoice, rulesOf } from "./races";

/** A proof can keep the solver busy for a second, so it counts as this many more writes. */
const WRITES_A_PROOF = 10;

/** Four cells, four suits and any deal, unless given. */
export const dealBody = z.object({
  cells: z._default(levelSchema.shape.cells, 4),
  suits: z._default(levelSchema.shape.suits, 4),
  grade: z.nullish(z.enum(GRADES, { error: "must be easy, medium or hard" })),
  deal: z.nullish(z.union([z.number(), z.string()], { error: "must be a deal's number" })),
});

/** What was asked for, if it can be had and won. Nothing is ever put in its place. */
export async function provenChoice(
  request: Request,
  { cells, suits, grade = null, deal = null }: z.infer<typeof dealBody>,
): Promise<DealChoice> {
  if (grade && deal !== null) {
    throw new Refusal(400, "bad-request", "The body may have a grade or a deal, but not both.");
  }
  if (grade && !gradesAt({ cells, suits }).includes(grade)) {
    throw new Refusal(422, "rare-grade", t.phrase("rare-grade", { grade, cells, suits }));
  }
  if (deal === null) return { cells, suits, grade, dealNumber: null };

  // 1.234 is a fraction, though "1.234" is how some countries write 1234.
  const number = parseDealNumber(typeof deal === "number" && deal % 1 ? "" : String(deal));
  if (!number.ok) {
    throw new Refusal(422, "bad-deal", t.phrase("bad-deal", { last: LAST_DEAL_NUMBER }));
  }
  const choice = { cells, suits, grade, dealNumber: number.value };
  await spend(request, "write", WRITES_A_PROOF);
  const position = numberedDeal(number.value, rulesOf(choice));
  const { verdict } = await runSolver("solve", { position, maxPositions: POSITIONS.askedDeal });
  if (verdict === "winnable") return choice;
  const fault = t.phrase("unproven-deal", { verdict, deal: String(number.value), cells, suits });
  throw new Refusal(422, "unproven-deal", fault, { fields: { verdict } });
}

export async function boardFor(choice: DealChoice): Promise<string> {
  const { grade, dealNumber } = choice;
  if (dealNumber === null) return winnableBoard(rulesOf(choice), grade);
  return formatBoard(numberedDeal(dealNumber, rulesOf(choice)));
}

export function isSameChoice(a: DealChoice, b: DealChoice): boolean {
  return (["cells", "suits", "grade", "dealNumber"] as const).every((key) => a[key] === b[key]);
}
