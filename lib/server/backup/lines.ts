import type { FileHandle } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { badBackup } from "./format";

/** Well above the longest row, which holds one game log. */
const MAX_LINE_LENGTH = 16_000_000;

/** A file's lines that are not blank. It may have been unzipped, or saved again by an editor. */
export async function* linesOf(file: FileHandle): AsyncGenerator<string> {
  let rest = "";
  for await (const text of textOf(file)) {
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines.map((line) => line.trim()).filter(Boolean);
    if (rest.length > MAX_LINE_LENGTH) throw badBackup("This file is not a Faceup backup.");
  }
  if (rest.trim()) yield rest.trim();
}

async function* textOf(file: FileHandle): AsyncGenerator<string> {
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
  const mark = buffer.toString("hex");
  const stored = file.createReadStream({ start: 0, autoClose: false });
  // A failure reaches the reader below, through the last stream.
  const bytes: Readable = mark === "1f8b" ? pipeline(stored, createGunzip(), () => {}) : stored;
  const decoder = new TextDecoder(mark === "fffe" ? "utf-16le" : "utf-8", { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk as Buffer, { stream: true });
  } catch {
    throw badBackup(
      mark === "1f8b" ? "The backup is damaged or cut short." : "This file is not a Faceup backup.",
    );
  }
}
