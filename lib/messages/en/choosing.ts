import { catalogue } from "@/lib/messages/catalogue";

/** Choosing another game, and why the one that was asked for cannot be had. */
export const t = catalogue("choosing", {
  older: "{count, plural, one {# older game} other {# older games}}",
  "unfinished-terms":
    "The last {most} games that you put aside are kept. An older one counts as a loss, and you are told.",
  "other-copies": "Played on two devices",
  "choose-again": "{deal}: choose again",
  closed: "Its board has closed",
  "needs-connection": "Today’s daily needs a connection.",

  "deal-by-number": "Deal by number",
  "deal-number": "Deal number",
  "same-numbers": "The same numbers as Microsoft FreeCell. {level}.",
  deal: "Deal",

  "play-daily": "Play today’s daily",
  "play-practice": "Play a practice game",
  "play-that-daily": "Play that daily",
  "next-winnable": "Next winnable deal",
  "play-anyway": "Play it anyway",
  offline: "This daily needs a connection",
  "offline-text": "The server is out of reach, and the deal is not on this device yet.",
  "not-found": "No daily for that day",
  "not-found-text": "Either it has not come yet, or this server had no deal then.",
  "open-daily": "That is from an open daily",
  "open-daily-text": "It can be practised once your own attempt at it is over.",
  "day-done": "This daily is done",
  "day-done-text":
    "You finished it elsewhere, and that result stands. The game that you began here can go on as practice.",
  "go-on": "Go on with it as practice",
  "no-solver": "The deal could not be checked",
  "this-position": "This position",
  unproven:
    "{verdict, select, unwinnable {{deal} cannot be won} other {{deal} is not yet decided}}",
  "unproven-text":
    "{verdict, select, unwinnable {The solver tried every line of play, for {level}.} other {The solver found neither a win nor a proof that there is none, for {level}.}}",

  "bad-link": "That link leads to no deal",
  "bad-link-cause": "{cause}.",
  "link-can-ask": "What a link can ask for",
  "link-number": "A deal number from 1 to 8,589,934,591",
  "link-mode": "The mode classic or arcade",
  "link-level": "4, 3, 2 or 1 cells, and 4, 2 or 1 suits",
  "link-example": "For example: <link></link>",
  "no-page": "No such page",
  "no-page-text": "The link may be mistyped, or cut short.",
});
