import { type Checked, refused } from "@/lib/engine/result";
import { type GameLog, MAX_LOG_BYTES } from "@/lib/game/log";
import { parseLog } from "@/lib/game/logSchema";
import { t } from "@/lib/messages/en/replay";

/** Links are kept for years: another packing needs another prefix. */
const PREFIX = "1.";
const MAX_FRAGMENT_LENGTH = 300_000;
/** Unpacked a little at a time, so that a tiny link cannot swell past the limit unnoticed. */
const PIECE_BYTES = 512;
const DAMAGED = refused(t.phrase("link-damaged"), t);
const TOO_LARGE = refused(t.phrase("link-too-large"), t);

interface PackedActions {
  readonly gaps: number[];
  readonly did: string[];
  /** The indexes of the free undos. */
  readonly free?: number[];
}

/** A link that carries the whole game in its fragment, which no server sees. */
export async function shareLink(
  log: GameLog,
  page: "replay" | "ghost" = "replay",
): Promise<string> {
  return `${location.origin}/${page}/shared#${await packLog(log)}`;
}

export async function packLog({ actions, ...rest }: GameLog): Promise<string> {
  // Like values side by side, and gaps for times, compress to about half the size.
  const json = JSON.stringify({
    ...rest,
    gaps: actions.map(({ at }, index) => at - (actions[index - 1]?.at ?? 0)),
    did: actions.map((action) => action.do + (action.auto ? "*" : "")),
    free: actions.flatMap((action, index) => (action.free ? [index] : [])),
  });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackLog(fragment: string): Promise<Checked<GameLog>> {
  if (fragment.length > MAX_FRAGMENT_LENGTH) return TOO_LARGE;
  if (!fragment.startsWith(PREFIX)) {
    return /^\d+\./.test(fragment) ? refused(t.phrase("link-too-new"), t) : DAMAGED;
  }
  try {
    // A chat may take the full stop or bracket after a link for a part of it.
    const base64 = /^[\w-]*/.exec(fragment.slice(PREFIX.length))![0];
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    if (json === null) return TOO_LARGE;
    const { gaps, did, free, ...rest } = JSON.parse(json) as PackedActions;
    const freeUndos = new Set(free);
    let at = 0;
    const actions = did.map((text, index) => {
      at += gaps[index]!;
      return {
        at,
        do: text.replace("*", ""),
        auto: text.endsWith("*"),
        free: freeUndos.has(index),
      };
    });
    return parseLog({ ...rest, actions });
  } catch {
    return DAMAGED;
  }
}

/** Null once the text passes a log's size limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, (offset += PIECE_BYTES)));
    },
  });
  const reader = pieces
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length <= MAX_LOG_BYTES) continue;
    await reader.cancel();
    return null;
  }
  return text;
}
