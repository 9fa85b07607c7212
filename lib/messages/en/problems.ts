import { catalogue } from "@/lib/messages/catalogue";

/** Why a request failed. The server's `detail` is the same message, so a released one stays. */
export const t = catalogue({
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

  // Accounts and sync.
  "signed-out": "You are not signed in.",
  "account-deleted": "This account has been deleted.",
  "wrong-sign-in": "The name or the password is wrong.",
  "no-provider": "There is no such way to sign in on this server.",
  "no-csrf-token":
    "The request lacks the token and the cookie of /api/auth/csrf. Are cookies blocked?",
  "bad-sign-in": "The sign-in request is not valid.",
  "too-many-attempts":
    "Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.",
  "sign-in-again": "Sign in again first, to show that it is you.",
  "wrong-password": "That is not your current password.",
  "wrong-code": "That recovery code is wrong, or a newer one has replaced it.",
  "no-password": "A recovery code comes with a password. Set one first.",
  "secret-changed": "The password or recovery code has just been changed.",
  "password-too-short": "A password needs at least {limit} characters.",
  "password-too-long": "A password can have at most {limit} characters.",
  "password-too-easy": "That password is too easy to guess. A few unrelated words make a good one.",
  "other-account": "This browser is now signed in to another account.",
  "stale-cursor": "The cursor is not from this history. Start without one.",
  "account-full":
    "An account holds at most {megabytes} MB of games. Newer ones stay on this device.",
  "log-too-large": "The log is over {limit, number} bytes",

  // Leagues.
  "no-league": "No league has this link. Its owner may have replaced the link, or deleted it.",
  "not-member": "Only a league's members see its tables.",
  removed: "You were removed from this league. Only its owner can let you back.",
  "not-owner": "Only the league's owner can do that.",
  "league-full": "This league is full: it has {limit} members.",
  "too-many-leagues": "A player can be in {limit} leagues at most. Leave one first.",

  // Races.
  "no-race": "No race has this link. It may have been cleared away.",
  "not-a-racer": "You are not one of this race's players.",
  "server-full": "This server has no room for another race just now.",
  "too-many-races": "You are in {limit} open races already. Finish or leave one first.",
  "race-full": "This race has its {limit} players. You can watch.",
  "too-few-racers": "A race needs at least {limit} players.",
  "too-late-to-join": "This race has started. You can watch it.",
  "too-late-to-leave": "This race has started. To stop, give up the game.",
  "race-not-started": "This race has not started yet.",
  "race-over": "This race is over.",
  "still-racing": "Finish this race before you ask for a rematch.",
  "too-many-streams":
    "Too many are watching live. Ask for the race itself every few seconds instead.",
  "missing-actions":
    "This batch begins at action {first}, but the server has only {received, plural, one {# action} other {# actions}}.",
  "log-differs": "Action {index} differs from the one sent before.",
  "illegal-in-race": "Action {index} ({action}): {cause}.",
  "race-log-full": "A log has at most {limit, number} actions",
});
