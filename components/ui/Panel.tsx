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

const TONES = {
  info: "bg-accent-soft text-ink",
  warning: "bg-warning-soft text-warning",
  error: "bg-danger-soft text-danger",
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "info", className = "", children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={`rounded-xl px-4 py-3 text-sm font-medium ${TONES[tone]} ${className}`}
    >
      {children}
    </div>
  );
}
