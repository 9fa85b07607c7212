import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { afterMove } from "@/lib/engine/moves";
import type { Position } from "@/lib/engine/position";
import { unwrap } from "@/lib/engine/result";
import { STANDARD_RULES } from "@/lib/engine/rules";
import { playSolution } from "@/lib/notation/solutionPlay";
import { readSolutions } from "@/lib/notation/solutionText";
import { launchOptions } from "@/tests/support/browser";
import { dealWith } from "@/tests/support/solver";

const SCRIPTS: Record<string, string> = {
  "/page.js": "tests/bench/solver/hintsPage.ts",
  "/solverWorker.ts": "lib/client/solverWorker.ts",
};

/** Positions from all stages of players' games. Each follows one from another game, so needs a search. */
function playedPositions(count: number): Position[] {
  const text = readFileSync(join(process.env.CONFORMANCE_DIR!, "solutions/catalogue.txt"), "utf8");
  const games = unwrap(readSolutions(text, STANDARD_RULES));
  return Array.from({ length: count }, (_, index) => {
    const { start, moves } = games[index % games.length]!;
    const line = unwrap(playSolution(start, moves));
    const lastChoice = line.findLastIndex(({ to }) => to !== "h");
    return line.slice(0, Math.floor(((index * 0.618) % 1) * lastChoice)).reduce(afterMove, start);
  });
}

function serveScripts() {
  return createServer(({ url = "" }, response) => {
    const entry = SCRIPTS[url];
    response.setHeader("Content-Type", entry ? "text/javascript" : "text/html");
    if (!entry) return response.end('<script type="module" src="/page.js"></script>');
    const options = { bundle: true, format: "esm", minify: true, write: false } as const;
    response.end(buildSync({ entryPoints: [entry], ...options }).outputFiles[0]!.text);
  }).listen(0, "127.0.0.1");
}

export async function timeHints(positions: number, deals: number) {
  const server = serveScripts();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const hints = [];
    for (const position of playedPositions(positions)) {
      hints.push(await page.evaluate((position) => hintBench.timeHint(position), position));
    }
    const times = hints.map(({ ms }) => ms).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(share * times.length) - 1]!.toFixed(0);
    const shown = hints.filter(({ verdict }) => verdict === "winnable").length;
    console.log(
      `Hints in Chromium on ${positions} positions from players' games (${shown} gave a move)`,
    );
    console.log(`  median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
    console.log(`  the first, before any code is optimised, ${hints[0]!.ms.toFixed(0)} ms`);

    const ratios = [];
    for (let deal = 1; deal <= deals; deal++) {
      const { hinted, par } = await page.evaluate(
        (deal) => hintBench.followHints(deal),
        dealWith(deal),
      );
      ratios.push(hinted / par);
    }
    const mean = ratios.reduce((sum, ratio) => sum + ratio) / deals;
    const worst = Math.max(...ratios);
    console.log(
      `  following hints on deals 1-${deals}: ${mean.toFixed(2)} x par, at worst ${worst.toFixed(2)}`,
    );
  } finally {
    await browser.close();
    server.close();
  }
}
