import { setTimeout as sleep } from "node:timers/promises";
import { cardCodeOf } from "@/lib/api/share";
import { addDays } from "@/lib/game/calendar";
import { variedLogs } from "@/tests/support/daily";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { startServer } from "@/tests/support/server";
import { seedCrowd } from "./crowd";
import { quantile } from "./load";

const CARDS = 20;

async function timed(url: string) {
  const start = performance.now();
  const response = await fetch(url);
  const { byteLength } = await response.arrayBuffer();
  return { ok: response.ok, byteLength, ms: performance.now() - start };
}

/** On the embedded database, where a report shares its thread with every request. */
export async function benchReport(results: number) {
  const date = addDays(new Date().toISOString().slice(0, 10), -3);
  const dataDir = temporaryFolder();
  const logs = variedLogs(500, date).filter(({ actions }) => actions.at(-1)!.do !== "end");
  await seedCrowd({ DATA_DIR: dataDir }, date, results, logs);
  const server = await startServer({ dataDir });
  const day = `${server.url}/api/daily/${date}`;
  try {
    await timed(`${day}/report`);
    const [start, waits] = [performance.now(), [] as number[]];
    let answer;
    do {
      await sleep(10);
      answer = await timed(`${day}/report`);
      waits.push(answer.ms);
    } while (!answer.ok);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const [p99, longest] = [quantile(waits, 0.99), Math.max(...waits)].map(Math.round);
    console.log(`Report: ${answer.byteLength} bytes, ${seconds} s after the start`);
    console.log(`Meanwhile, of ${waits.length} requests: p99 ${p99} ms, longest ${longest} ms`);

    const { entries } = await (await fetch(`${day}/leaderboard?limit=${CARDS}`)).json();
    const times = [];
    for (const { replay } of entries)
      times.push((await timed(`${day}/cards/${cardCodeOf(replay)}`)).ms);
    console.log(
      `A card: the first ${Math.round(times[0]!)} ms, the median ${Math.round(quantile(times, 0.5))} ms`,
    );
  } finally {
    await server.stop();
    removeFolder(dataDir);
  }
}
