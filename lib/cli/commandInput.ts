import { createReadStream } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Result } from "@/lib/engine/result";
import { MODES, type Rules, STANDARD_RULES, SUIT_COUNTS } from "@/lib/engine/rules";
import { decodeText, MAX_TEXT_BYTES, TOO_LONG } from "@/lib/notation/plainText";
import { BadInput } from "./badInput";

export const BAD_INPUT = 2;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function orRefuse<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new BadInput(result.error);
}

/** The text of a file, or of standard input for "-". It stops reading at the size limit. */
export async function readInput(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot read "${path}": ${FILE_FAULTS[code] ?? message}`);
  }
  if (size > MAX_TEXT_BYTES) throw new BadInput(TOO_LONG);
  return decodeText(Buffer.concat(chunks));
}

function choice(flags: string, description: string, values: readonly (string | number)[]): Option {
  return new Option(flags, `${description}: ${values.join(", ")}`).argParser((text) => {
    const value = values.find((each) => String(each) === text.trim().toLowerCase());
    if (value === undefined) throw new InvalidArgumentError(`Choose from ${values.join(", ")}.`);
    return value;
  });
}

export function suitsOption(): Option {
  return choice("--suits <count>", "suits", SUIT_COUNTS).default(STANDARD_RULES.suits);
}

export function withRuleOptions(command: Command): Command {
  return command
    .addOption(
      choice("--cells <count>", "free cells", [4, 3, 2, 1, 0]).default(STANDARD_RULES.cells),
    )
    .addOption(suitsOption())
    .addOption(choice("--mode <mode>", "mode", MODES).default(STANDARD_RULES.mode));
}

export function rulesOf({ mode, cells, suits }: Rules): Rules {
  return { mode, cells, suits };
}
