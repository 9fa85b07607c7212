// A Turbopack loader: leaves a section's English, and ICU's parser, out of the browser's scripts.
// Its words come in the page's language from app/words, and one that the first move does not need
// waits for them.
import { basename } from "node:path";

export default function withoutWords() {
  const name = basename(this.resourcePath, ".ts");
  const wait = `import { moreWords } from "@/lib/client/moreWords"; await moreWords();`;
  return `import { translator } from "../translator";
${this.getOptions().first.includes(name) ? "" : wait}
export const t = translator("${name}");`;
}
