import { expect, test } from "vitest";
import { cardCode, newDeck } from "@/lib/engine/card";
import { numberedDeal } from "@/lib/engine/deal";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { lightsOn } from "@/lib/table/intent";

function lit(attention) {
  const all = { held: null, hinted: null, peeking: false, ...attention };
  const lights = lightsOn(numberedDeal(1, STANDARD_RULES), all);
  return Object.fromEntries([...lights].map(([id, light]) => [cardCode(newDeck(4)[id]), light]));
}

test("a held card outshines a hinted one, and that outshines one that is needed", () => {
  expect(lit({})).toEqual({});
  const [held, hinted] = [1, 3].map((count) => ({ from: "6", count }));
  expect(lit({ held, hinted, peeking: true })).toEqual({
    ...{ "3D": "held", "2C": "hint", AC: "hint" },
    ...{ AD: "needed", AH: "needed", AS: "needed" },
  });
});
