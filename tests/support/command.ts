import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";
import { expect } from "vitest";
import { environmentWith, FACEUP, type Settings } from "./server";

interface Options {
  env?: Settings;
  cwd?: string;
  input?: Buffer | string;
}

export async function runProgram(program: string, args: string[], options: Options = {}) {
  const child = spawn(program, args, { env: environmentWith(options.env ?? {}), cwd: options.cwd });
  child.stdin.on("error", () => {}).end(options.input);
  const [bytes, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code: code as number | null, stdout: bytes.toString(), stderr, bytes };
}

/** Runs the built `faceup` to its end. */
export function faceup(args: string[], options?: Options) {
  return runProgram(process.execPath, [FACEUP, ...args], options);
}

/** For `toMatchObject`: this exit code, and nothing printed but one line that has these words. */
export function oneLineFailure(code: number, words: string) {
  const quoted = words.replace(/[^\w ]/g, "\\$&");
  return {
    code,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^faceup: .*${quoted}.*\n$`)),
  };
}
