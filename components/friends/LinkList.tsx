import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

export interface Listed {
  readonly href: string;
  readonly title: string;
  readonly note: string;
}

export function LinkList({ items }: { items: readonly Listed[] }): ReactNode {
  return (
    <ul className="-mx-2">
      {items.map(({ href, title, note }) => (
        <li key={href}>
          <a href={href} className="flex items-center gap-3 rounded-xl p-2 hover:bg-accent-soft">
            <span className="min-w-0 flex-1 leading-tight">
              <bdi className="font-semibold wrap-anywhere text-accent">{title}</bdi>{" "}
              <span className="mt-0.5 block text-sm text-muted">{note}</span>
            </span>
            <ChevronRight aria-hidden className="shrink-0 text-muted" />
          </a>
        </li>
      ))}
    </ul>
  );
}
