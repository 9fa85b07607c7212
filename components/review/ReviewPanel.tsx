import { Microscope } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import type { Stop } from "@/lib/game/timeline";
import { formatNumber } from "@/lib/game/wording";
import { VERDICT_LOOKS } from "./ReviewChart";
import { headlineOf, type Moment } from "./reviewText";
import { MAX_REVIEWED_POSITIONS, type Review } from "./useReview";

interface ReviewPanelProps {
  stops: readonly Stop[];
  review: Review;
  moments: readonly Moment[];
  index: number;
  onShow: (moment: Moment) => void;
  children: ReactNode;
}

export function ReviewPanel(props: ReviewPanelProps): ReactNode {
  const { stops, review, moments, index, onShow } = props;
  const { status, findings } = review;
  const again = {
    idle: "Review this game",
    running: "Cancel",
    done: "Search deeper",
    cancelled: "Resume",
    failed: "Try again",
  };
  return (
    <Panel className="flex flex-col gap-3 sm:p-4!">
      <div className="-my-1 flex items-center justify-between gap-2">
        <h2 className="font-display text-xl font-semibold">Review</h2>
        <Button
          variant={status === "idle" ? "primary" : "quiet"}
          onClick={status === "running" ? review.cancel : review.start}
        >
          {status === "idle" && <Microscope aria-hidden />}
          {again[status]}
        </Button>
      </div>
      <p role="status" className={status === "done" ? "font-semibold" : "text-muted"}>
        {status === "idle" &&
          "See where the game could still be won, which move lost it, and which moves wasted most."}
        {status === "running" && "Searching every position…"}
        {status === "cancelled" && "Cancelled. This is what was found so far."}
        {status === "done" && headlineOf(stops, findings)}
      </p>
      {status === "running" && (
        <progress
          aria-label="Review"
          value={review.progress}
          className="h-2 w-full accent-accent"
        />
      )}
      {status === "failed" && <Notice tone="error">The solver stopped before it was done.</Notice>}
      {status !== "idle" && review.cutShort && (
        <Notice>
          A review covers a game’s first {formatNumber(MAX_REVIEWED_POSITIONS)} positions.
        </Notice>
      )}
      {moments.length > 0 && (
        <ol aria-label="Key moments" className="flex flex-col gap-1.5">
          {moments.map((moment) => (
            <li key={moment.stop}>
              <button
                type="button"
                aria-current={moment.before === index || undefined}
                onClick={() => onShow(moment)}
                className={`w-full rounded-xl border-2 border-transparent px-3 py-1.5 text-left aria-[current]:border-current ${moment.losing ? "bg-danger-soft text-danger" : "bg-warning-soft text-warning"}`}
              >
                <span className="block font-semibold">{moment.title}</span>
                <span className="block text-sm leading-snug text-ink">{moment.detail}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {status !== "idle" && (
        <p className="flex flex-wrap gap-x-3 text-sm text-muted">
          {Object.values(VERDICT_LOOKS).map(({ name, className }) => (
            <span key={name} className="flex items-center gap-1.5">
              <span className={`size-3 rounded-xs forced-color-adjust-none ${className}`} />
              {name}
            </span>
          ))}
          <span>The curve is the best-known moves left.</span>
        </p>
      )}
      {props.children}
    </Panel>
  );
}
