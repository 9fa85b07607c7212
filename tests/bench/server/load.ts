import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";

export interface Call {
  path: string;
  cookie?: string;
  /** Makes it a POST that must answer 201. */
  body?: string;
}

const CONNECTIONS = 16;

/** Fails on any answer but success, so that a refusal is never counted as speed. */
function send(url: string, { path, cookie, body }: Call, agent?: Agent) {
  return new Promise<void>((resolve, reject) => {
    const options = { agent, method: body ? "POST" : "GET", headers: cookie ? { cookie } : {} };
    request(url + path, options, (response) => {
      if (response.statusCode === (body ? 201 : 200)) response.on("end", resolve);
      else reject(new Error(`${path} answered ${response.statusCode}`));
      response.resume();
    })
      .on("error", reject)
      .end(body);
  });
}

/** Keeps 16 requests in flight. Returns requests a second, and the 95th percentile in ms. */
export async function load(url: string, next: () => Call, seconds: number) {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  const start = performance.now();
  const connection = async () => {
    while (performance.now() - start < seconds * 1000) {
      const call = next();
      const sent = performance.now();
      await send(url, call, agent);
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  agent.destroy();
  const rate = (1000 * times.length) / (performance.now() - start);
  return { rate, requests: times.length, p95: quantile(times, 0.95) };
}

export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
}

/** A process's CPU time so far, in ms; not a number except on Linux. */
export function cpuMs(pid: number) {
  const file = `/proc/${pid}/stat`;
  const fields = existsSync(file) ? readFileSync(file, "utf8").split(") ")[1]!.split(" ") : [];
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

export function residentMegabytes(pid: number) {
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
}
