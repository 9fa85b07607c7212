/**
 * A backup is gzipped JSON lines: a header, a `["Table",{…}]` line for each row, and a trailer that
 * counts them. A row's table comes after those that it refers to.
 */
import * as z from "zod/mini";
import { Refusal } from "@/lib/server/refusal";

const FORMAT = "faceup-backup";
const VERSION = 1;

const versionSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const headerSchema = z.object({ createdAt: z.iso.datetime(), migrations: z.array(z.string()) });
const trailerSchema = z.object({ rows: z.int() });

/** The migrations name the schema that the rows fit. */
export type Header = z.infer<typeof headerSchema>;

export interface Row {
  readonly table: string;
  /** Only the database reads it, so that no number loses digits. */
  readonly json: string;
}

export function badBackup(message: string): Refusal {
  return new Refusal(422, "bad-backup", message);
}

export function headerLine(header: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
}

export function rowLine({ table, json }: Row): string {
  return `["${table}",${json}]\n`;
}

export function trailerLine(rows: number): string {
  return `${JSON.stringify({ rows })}\n`;
}

export function parseHeader(line = ""): Header {
  const json = parseOrNothing(line);
  const version = versionSchema.safeParse(json).data?.version;
  if (version === undefined) throw badBackup("This file is not a Faceup backup.");
  if (version > VERSION) throw badBackup(`This backup needs a newer Faceup (format ${version}).`);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw badBackup("The backup's first line is damaged.");
  return header;
}

/** The rows after the header. It throws unless the trailer ends them and agrees with them. */
export async function* parseRows(lines: AsyncIterable<string>): AsyncGenerator<Row> {
  let found = 0;
  let promised: number | undefined;
  for await (const line of lines) {
    if (promised !== undefined) throw badBackup("The backup has more after its last line.");
    const [, table, json] = /^\["(\w+)",(\{.*\})\]$/s.exec(line) ?? [];
    if (table && json) {
      found++;
      yield { table, json };
    } else {
      promised = trailerSchema.safeParse(parseOrNothing(line)).data?.rows;
      if (promised === undefined) throw badBackup(`The backup is damaged at line ${found + 2}.`);
    }
  }
  if (promised === undefined) throw badBackup("The backup is cut short: its last line is missing.");
  if (promised !== found) throw badBackup(`The backup has ${found} of its ${promised} rows.`);
}

function parseOrNothing(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
