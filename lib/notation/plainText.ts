import { type Checked, ok, refused } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/readers";
import { withPlainDigits } from "./digits";

export const MAX_TEXT_BYTES = 10_000_000;
const OVER_LIMIT = refused(t.phrase("text-too-long", { megabytes: MAX_TEXT_BYTES / 1e6 }), t);
export const TOO_LONG = OVER_LIMIT.error;

const MARKED_ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;

/** The text of a file or a request. With `fatal`, bytes that are not text throw. */
export function decodeText(bytes: Uint8Array, options?: TextDecoderOptions): string {
  return decoderFor(bytes, options).decode(bytes);
}

/**
 * The decoder for a stream that starts with these bytes. Notepad and PowerShell save UTF-16, and
 * mark it; a TextDecoder drops that mark, but does not choose its encoding by it.
 */
export function decoderFor([first, second]: Uint8Array, options?: TextDecoderOptions): TextDecoder {
  return new TextDecoder(MARKED_ENCODINGS[`${first},${second}`] ?? "utf-8", options);
}

export interface TextLine {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** The lines of a text that are not blank, without what editors and web pages add unseen. */
export function plainLines(text: string): Checked<TextLine[]> {
  if (text.length > MAX_TEXT_BYTES) return OVER_LIMIT;
  if (text.includes("\0")) return refused(t.phrase("not-plain-text"), t);
  const lines = withPlainDigits(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(TERMINAL_COLOUR, "")
    // A spreadsheet's no-break space, in a file that is not UTF-8.
    .replaceAll("\uFFFD", " ")
    .replace(/\p{Dash}/gu, "-")
    .split(/\r{0,2}\n|[\r\f\u0085\u2028\u2029]/);
  const written: TextLine[] = [];
  lines.forEach((content, index) => {
    if (/\S/.test(content)) written.push({ text: content, line: index + 1 });
  });
  return ok(written);
}
