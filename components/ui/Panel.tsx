import type { ReactNode } from "react";

interface PanelProps {
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, className = "", children }: PanelProps): ReactNode {
  return (
    <section
      className={`min-w-0 rounded-2xl border border-line bg-surface p-4 text-ink [--focus:var(--color-accent)] sm:p-6 ${className}`}
    >
      {title && <h2 className="mb-3 font-display text-xl font-semibold">{title}</h2>}
      {children}
    </section>
  );
}
