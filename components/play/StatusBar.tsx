import type { ReactNode } from "react";
import type { Message } from "./usePlay";

interface StatusBarProps {
  status: string;
  message: Message | null;
  /** Takes the status line's place, but gives way to a message. */
  strip: ReactNode;
  /** What can be done now: switch games, finish, see the result. */
  children: ReactNode;
}

/** Its height is fixed, so that nothing it shows can move a card. */
export function StatusBar({ status, message, strip, children }: StatusBarProps): ReactNode {
  const shown = message?.shown ? message.text : null;
  return (
    <footer className="mx-auto box-content flex h-12 w-[min(100%-1rem,64rem)] items-center gap-2 pb-[env(safe-area-inset-bottom)] squat:h-8 [&_button]:min-h-10 squat:[&_button]:min-h-7">
      <p
        data-status-line
        className={`line-clamp-3 text-[0.8125rem] leading-tight sm:text-base/tight squat:line-clamp-2 squat:text-[0.8125rem] ${shown ? "font-semibold text-gold" : "text-chalk-dim"} ${strip && !shown ? "max-sm:sr-only" : "flex-1"}`}
      >
        {shown ?? status}
      </p>
      {strip && <div className={`min-w-0 flex-1 ${shown ? "max-sm:hidden" : ""}`}>{strip}</div>}
      {children}
      <p role="status" className="sr-only">
        {/* A new element each time, so that the same words are announced again. */}
        <span key={message?.id}>{message?.text}</span>
      </p>
    </footer>
  );
}
