import format, { type CompiledMessage, type FormatOptions } from "@eloqnt/icu-minify/format";
import type { GetICUArgs } from "@schummar/icu-type-parser";
import { dateFormat, LOCALE, numberFormat, pluralRules } from "./format";

/** A message as plain data, to be stored, sent or compared, and put into words only when shown. */
export interface Phrase<Code extends string = string> {
  readonly code: Code;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

export type Messages = Readonly<Record<string, string>>;

/** The values that a message's text asks for. */
export type ValuesOf<Text extends string> = GetICUArgs<
  Text,
  { ICUArgument: string | number | Phrase; ICUNumberArgument: number }
>;

/** A code, followed by its values if its message has any. */
type Wording<M extends Messages, Code extends keyof M> = [keyof ValuesOf<M[Code]>] extends [never]
  ? [code: Code]
  : [code: Code, values: ValuesOf<M[Code]>];

/** One section of the catalogue. Calling it gives a message's words. */
export interface Translator<M extends Messages = Messages> {
  <Code extends keyof M & string>(...wording: Wording<M, Code>): string;
  readonly phrase: <Code extends keyof M & string>(...wording: Wording<M, Code>) => Phrase<Code>;
  readonly compiled: Readonly<Record<keyof M, CompiledMessage>>;
}

type Section = Pick<Translator, "compiled">;

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_, options) => numberFormat(options),
    getDateTimeFormat: (_, options) => dateFormat(options),
    getPluralRules: (_, options) => pluralRules(options),
  },
};

export function translator<M extends Messages>(compiled: Translator<M>["compiled"]): Translator<M> {
  const phrase = (code: string, values?: Phrase["values"]): Phrase =>
    values ? { code, values } : { code };
  const t = (...wording: Parameters<typeof phrase>): string =>
    say(phrase(...wording), { compiled });
  return Object.assign(t, { phrase, compiled }) as unknown as Translator<M>;
}

/** Puts a phrase, and those within it, into words. Each is looked up in the sections in turn. */
export function say({ code, values = {} }: Phrase, ...sections: Section[]): string {
  const section = sections.find(({ compiled }) => Object.hasOwn(compiled, code));
  if (!section) throw new Error(`There is no message "${code}"`);
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? say(value, ...sections) : value,
  ]);
  return formatMessage(section.compiled[code]!, Object.fromEntries(worded) as never).join("");
}

/** A message's text in pieces, between which stand whatever its tags were turned into. */
export function formatMessage<Element>(
  message: CompiledMessage,
  values: Record<string, string | number | ((inner: (string | Element)[]) => Element)>,
): (string | Element)[] {
  return [format(message, LOCALE, values, OPTIONS)].flat() as (string | Element)[];
}
