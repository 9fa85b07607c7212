// A Turbopack loader: compiles a section of the catalogue, which keeps ICU's parser (8 kB) out of
// every page. Without it all still works, and the test of a first visit's weight fails.
import { runInNewContext } from "node:vm";
import compile from "@eloqnt/icu-minify/compile";

export default function compileSection(source) {
  const messages = runInNewContext(source.slice(source.indexOf("catalogue({")), {
    catalogue: (written) => written,
  });
  const compiled = Object.entries(messages).map(([code, text]) => [code, compile(text)]);
  return `import { translator } from "../translator";
export const t = translator(${JSON.stringify(Object.fromEntries(compiled))});`;
}
