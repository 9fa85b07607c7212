import format, { type CompiledMessage, type FormatOptions } from "@eloqnt/icu-minify/format";
import type { GetICUArgs } from "@schummar/icu-type-parser";
import { dateFormat, locale, numberFormat, pluralRules } from "./format";

/** A message as plain data, to be stored, sent or compared, and put into words only when shown. */
export interface Phrase<Code extends string = string> {
  readonly code: Code;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

export type Messages = Readonly<Record<string, string>>;

export type Compiled = Readonly<Record<string, CompiledMessage>>;

/** One language's messages, by section. */
export interface Words {
  readonly language: string;
  readonly sections: Record<string, Compiled>;
  /** The script that brings the sections which the first move does not need. */
  readonly more: string;
}

declare global {
  /** Set for a page, as it is built and in the browser. Everything else speaks English. */
  var faceupWords: Words | undefined;
}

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
  /** The section's name. */
  readonly section: string;
  /** Empty in a browser. */
  readonly english: Compiled;
}

export type Section = Pick<Translator, "compiled">;

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_, options) => numberFormat(options),
    getDateTimeFormat: (_, options) => dateFormat(options),
    getPluralRules: (_, options) => pluralRules(options),
  },
};

export function translator<M extends Messages>(
  name: string,
  english: Compiled = {},
): Translator<M> {
  const phrase = (code: string, values?: Phrase["values"]): Phrase =>
    values ? { code, values } : { code };
  const t = (...wording: Parameters<typeof phrase>): string => say(phrase(...wording), self);
  const self = Object.defineProperty(
    Object.assign(t, { phrase, section: name, english }),
    "compiled",
    {
      get: () => globalThis.faceupWords?.sections[name] ?? english,
    },
  ) as unknown as Translator<M>;
  return self;
}

/** Puts a phrase, and those within it, into words. Each is looked up in the sections in turn. */
export function say(phrase: Phrase, ...sections: Section[]): string {
  const messageOf = (code: string): CompiledMessage | undefined =>
    sections.find(({ compiled }) => Object.hasOwn(compiled, code))?.compiled[code];

  function inForm({ code, values = {} }: Phrase, form?: string): string {
    const message = (form && messageOf(`${code}_${form}`)) ?? messageOf(code);
    if (message === undefined) throw new Error(`There is no message "${code}"`);
    // {card_dative} is the value `card`, by its message's form "card_dative" if there is one.
    const worded = new Proxy(values, {
      has: (_, key: string) => key.split("_")[0]! in values,
      get(_, key: string) {
        const [name, wanted] = key.split("_");
        const value = values[name!];
        return typeof value === "object" ? inForm(value, wanted) : value;
      },
    });
    return formatMessage(message, worded as never).join("");
  }
  return inForm(phrase);
}

/** A message's text in pieces, between which stand whatever its tags were turned into. */
export function formatMessage<Element>(
  message: CompiledMessage,
  values: Record<string, string | number | ((inner: (string | Element)[]) => Element)>,
): (string | Element)[] {
  return [format(message, locale(), values, OPTIONS)].flat() as (string | Element)[];
}
