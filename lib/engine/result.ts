import { t } from "@/lib/messages/en/rules";
import { type Phrase, say, type Section } from "@/lib/messages/translator";

/** An expected failure is a value, so that callers have to deal with it. */
export type Result<T, E = string> = Ok<T> | { readonly ok: false; readonly error: E };

type Ok<T> = { readonly ok: true; readonly value: T };

/** Why something was refused: a code with its values. Branch on this, never on a sentence. */
export type Fault<Code extends string = string> = Phrase<Code>;

/** A failure that has its cause both as data and as a sentence. */
export interface Refused {
  readonly ok: false;
  readonly error: string;
  readonly fault: Fault;
}

export type Checked<T> = Ok<T> | Refused;

export function ok<T>(value: T): Ok<T> {
  return { ok: true, value };
}

export function fail<E>(error: E): Result<never, E> {
  return { ok: false, error };
}

/** `sections` have the words for any code that is not the rules' own. */
export function refused(fault: Fault, ...sections: Section[]): Refused {
  return {
    ok: false,
    // Only when it is read: a worker refuses moves too, and has no words.
    get error() {
      return say(fault, t, ...sections);
    },
    fault,
  };
}

/** For a result that only a bug could make fail. */
export function unwrap<T, E>(result: Result<T, E>): T {
  if (result.ok) return result.value;
  throw new Error(typeof result.error === "string" ? result.error : JSON.stringify(result.error));
}
