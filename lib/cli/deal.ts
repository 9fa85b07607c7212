import { Command } from "commander";
import { numberedDeal } from "@/lib/engine/deal";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { formatBoard } from "@/lib/notation/boardText";
import { parseDealNumber } from "@/lib/notation/dealNumber";
import { orRefuse, suitsOption } from "./commandInput";

export function dealCommand(): Command {
  return new Command("deal")
    .description("print a numbered deal as board text")
    .argument("<number>", "from 1 to 8589934591")
    .addOption(suitsOption())
    .action((text: string, { suits }: Pick<Rules, "suits">) => {
      const number = orRefuse(parseDealNumber(text));
      console.log(formatBoard(numberedDeal(number, { ...STANDARD_RULES, suits })));
    });
}
