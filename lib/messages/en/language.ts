import { catalogue } from "@/lib/messages/catalogue";

/** The language menu. */
export const t = catalogue("language", {
  language: "Language",
  auto: "Same as the browser",
  "model-translated":
    "The translations are model-translated (by AI), and not yet reviewed by native speakers.",
  later: "This language is not on the device yet. It comes once you are connected.",
});
