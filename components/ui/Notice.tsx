import type { ReactNode } from "react";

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
