import type { ReactNode } from "react";
import { cardPhrase } from "@/lib/engine/card";
import type { Words } from "@/lib/learn/exercise";
import { cardSign } from "@/lib/table/describe";

const SIGN = /((?:10|[2-9AJQK])[♣♦♥♠]\uFE0E)/;

/** Cards are shown by their signs, in their colours, and read out by their names. */
export function CardWords({ words }: { words: Words }): ReactNode {
  return (
    <span>
      <span aria-hidden>
        {words(cardSign)
          .split(SIGN)
          .map((part, index) =>
            index % 2 === 0 ? (
              <span key={index}>{part}</span>
            ) : (
              <b key={index} translate="no" className={/[♦♥]/.test(part) ? "text-danger" : ""}>
                {part}
              </b>
            ),
          )}
      </span>
      <span className="sr-only">{words(cardPhrase)}</span>
    </span>
  );
}
