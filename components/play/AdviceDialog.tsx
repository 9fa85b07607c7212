import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { counted } from "@/lib/game/wording";
import type { Play } from "./usePlay";

interface Offer {
  title: string;
  text: string;
  action?: { label: string; take: () => void };
}

/** What a hint says when it has no move to show. None of it costs anything until it is taken up. */
export function AdviceDialog({ play }: { play: Play }): ReactNode {
  const offer = offerOf(play);
  if (!offer) return null;
  return (
    <Dialog title={offer.title} onClose={play.dismissAdvice}>
      <p className="text-muted">{offer.text}</p>
      <div className="mt-5 grid auto-cols-fr grid-flow-col gap-3">
        <Button onClick={play.dismissAdvice}>Keep playing</Button>
        {offer.action && (
          <Button data-autofocus variant="primary" onClick={offer.action.take}>
            {offer.action.label}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function offerOf({ advice, command, retreat }: Play): Offer | null {
  const askAgain = (): void => command("hint");
  switch (advice?.type) {
    case "lost": {
      const title = "This position cannot be won";
      const { undos } = advice;
      if (undos === null)
        return { title, text: "The solver found no earlier one that can, either." };
      const moves = counted(undos, "move");
      return {
        title,
        text: `The game could still be won ${moves} ago. Going back there costs one hint.`,
        action: { label: `Undo ${moves}`, take: () => retreat(undos) },
      };
    }
    case "undecided":
      return {
        title: "Not yet decided",
        text: "The solver has found neither a win from here nor a proof that there is none.",
        action: { label: "Keep searching", take: askAgain },
      };
    case "failed":
      return {
        title: "No hint just now",
        text: "The solver could not start. If you are offline, it may not be on this device yet.",
        action: { label: "Try again", take: askAgain },
      };
    default:
      return null;
  }
}
