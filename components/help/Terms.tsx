import type { ReactNode } from "react";

interface TermsProps {
  title: string;
  rows: readonly [term: string, meaning: string][];
}

export function Terms({ title, rows }: TermsProps): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <dl className="text-[0.9375rem] leading-snug">
        {rows.map(([term, meaning]) => (
          <div key={term} className="grid grid-cols-[2fr_3fr] gap-3 border-t border-line py-2">
            <dt className="font-semibold">{term}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
