import { useState } from "react";
import type { Move } from "@/lib/engine/moves";
import { cardsIn, type Position } from "@/lib/engine/position";
import { describeRun } from "@/lib/table/describe";
import { type Held, type Intent, respond, type Response } from "@/lib/table/intent";
import { afterPaint } from "./afterPaint";

export interface HandEvents {
  /** Makes the table playable. */
  onMove?: (move: Move) => void;
  onRefusal?: (reason: string) => void;
  /** What was picked up or put back, in words. */
  onHold?: (words: string) => void;
}

interface Hand {
  held: Held | null;
  act: (intent: Intent) => Response;
}

/** What the player holds. Any change of position empties the hand. */
export function useHand(position: Position, events: HandEvents): Hand {
  const [hand, setHand] = useState<{ position: Position; held: Held } | null>(null);
  if (hand && hand.position !== position) setHand(null);
  const held = hand?.position === position ? hand.held : null;

  function act(intent: Intent): Response {
    const response = respond(position, held, intent);
    if (response.move) events.onMove?.(response.move);
    afterPaint(() => settle(response));
    return response;
  }

  function settle(response: Response): void {
    setHand(response.held ? { position, held: response.held } : null);
    if (response.move) return;
    if (response.refusal) events.onRefusal?.(response.refusal);
    else if (response.held) {
      const cards = cardsIn(position, response.held.from).slice(-response.held.count);
      events.onHold?.(`Holding ${describeRun(cards)}`);
    } else if (held) events.onHold?.("Put back");
  }
  return { held, act };
}
