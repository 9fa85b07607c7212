import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardCode } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";

const layouts = JSON.parse(
  readFileSync(join(process.env.CONFORMANCE_DIR!, "layouts.json"), "utf8"),
);

test.each(Object.entries(layouts))("deal %s has its published layout", (number, columns) => {
  const dealt = numberedDeal(Number(number), STANDARD_RULES);
  expect(dealt.columns.map((cards) => cards.map(cardCode))).toEqual(columns);
});
