import { catalogue } from "@/lib/messages/catalogue";

/** Why a request failed. The server's `detail` is the same message, so a released one stays. */
export const t = catalogue("problems", {
  // Found by the browser itself.
  offline: "The server cannot be reached. Check your connection and try again.",
  unreadable: "The server's answer could not be read (status {status}). Try again in a moment.",
  "sync-signed-out": "This browser has been signed out.",
  "unknown-cause": "The server refused this ({code}). Reload the page to learn why.",

  // Any request.
  unavailable: "{cause} Try again in a moment.",
  "no-database": "The server cannot reach its database.",
  "changed-meanwhile": "Something changed during this request.",
  "sign-in-failed": "The sign-in could not be completed.",
  "too-busy": "The server is too busy to deal.",
  "server-error": "Something went wrong on the server.",
  "rate-limited":
    "Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.",
  "cross-origin": "This request came from another site's page.",
  "too-large": "The request is over {limit, number} bytes.",
  "cut-short": "The request was cut short.",
  "bad-address": "The {part} in this address is not valid.",

  // Players and their names.
  "no-player": "This browser has not played here yet.",
  "name-too-long": "A name can have at most {limit} characters.",
  "name-invisible": "A name cannot contain control or invisible characters.",
  "name-empty": "A name needs at least one letter or digit.",
  "name-piled": "A name cannot pile that many accents on one letter.",
  "name-offends": "That name may offend. Please choose another.",
  "name-barred": "The host does not allow that name. Please choose another.",
  "name-taken": "That name, or one that looks like it, is another player's.",

  // The daily.
  "not-a-date": '"{date}" is not a date such as 2026-12-25.',
  "daily-to-come": "The daily of {date} has not been dealt yet.",
  "daily-never-dealt": "The daily of {date} was never dealt on this server.",
  "no-result": "You have no result for the daily of {date}.",
  "no-shared-result": "The daily of {date} has no result to show under this code.",
  "report-locked": "The report on the daily of {date} opens when its board closes.",
  "report-to-come": "The report on the daily of {date} is being drawn up.",
  "no-replay":
    "There is no such replay. A game opens to all when its board closes or its race ends.",
  "already-played": "You already have a result for this daily. Later games of it are practice.",
  "id-reused": "A game with this id was already sent with other content.",
  "id-taken": "A game with this id was already sent by another player.",
  "malformed-log": "{cause}.",
  "too-many-actions": "The log has over {limit, number} actions.",
  "unfinished-log": 'The game is unfinished: a log ends in a win or "end".',
  "not-a-daily": "This is a {kind} game, not a daily.",
  "other-daily": "This log is for another deal than the daily of {date}.",
  "other-rules": "The daily's rules are {level}.",
  "invalid-deal": "The log's deal is not valid. {cause}",
  "other-board": "The log's board is not the deal of {date}.",
});
