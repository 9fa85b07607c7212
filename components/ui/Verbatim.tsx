import type { ComponentProps, ReactNode } from "react";
import { HIDDEN_NAME } from "@/lib/api/hiddenName";
import { t } from "@/lib/messages/en/common";
import { type Phrase, say, type Section } from "@/lib/messages/translator";

/** A name, a code or notation: never translated by the browser, and in its own direction. */
export function Verbatim({ children, ...props }: ComponentProps<"bdi">): ReactNode {
  return (
    <bdi translate="no" {...props}>
      {children === HIDDEN_NAME ? t("hidden-name") : children}
    </bdi>
  );
}

/** The values of a message that quote what somebody wrote. */
const QUOTED = ["name", "heir", "text", "move"];
const MARK = "\0";

/** As `say`, with the names and notation that the phrase quotes kept verbatim. */
export function quoting(phrase: Phrase, ...sections: Section[]): ReactNode {
  return say(marked(phrase), ...sections)
    .split(MARK)
    .map((piece, index) => (index % 2 ? <Verbatim key={index}>{piece}</Verbatim> : piece));
}

function marked({ code, values = {} }: Phrase): Phrase {
  const copy = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "object") copy[name] = marked(value);
    else if (QUOTED.includes(name)) copy[name] = MARK + String(value).replaceAll(MARK, "") + MARK;
  }
  return { code, values: copy };
}
