import { catalogue } from "@/lib/messages/catalogue";

/** What is proven about a losing move, in a review or a puzzle. */
export const t = catalogue("loss", {
  stuck: "After it, the {card} can never go up, whatever is played.",
  "no-win": "After it, no way of playing on wins.",
  winners:
    "Of the {all, number} moves that there were, {winning, plural, one {one} other {#}} still won.",
  "at-least":
    "Of the {all, number} moves that there were, at least {winning, plural, one {one} other {#}} still won.",
  namely: "{count, plural, one {It was} other {They were}} {moves}.",
  "such-as": "Among them were {moves}.",
});
