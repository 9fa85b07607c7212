import { catalogue } from "@/lib/messages/catalogue";

/** Why a request about a league or a race failed. */
export const t = catalogue("roomProblems", {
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
  "not-host": "Only the race's host can do that.",
  "lobby-locked": "The host has locked this race. You can watch it.",
  "too-late-to-change": "This race has started, so that can no longer be changed.",
  "end-first": "End this race before you call a rematch.",
  "bad-deal": "A deal's number is a whole number from 1 to {last, number}.",
  "unproven-deal":
    "{verdict, select, unwinnable {Deal #{deal} cannot be won} other {The solver found no win for deal #{deal}}} with {cells, plural, one {# cell} other {# cells}} and {suits, plural, one {# suit} other {# suits}}. Choose another.",
  "rare-grade":
    "{grade, select, easy {Easy} medium {Medium} other {Hard}} deals are too rare with {cells, plural, one {# cell} other {# cells}} and {suits, plural, one {# suit} other {# suits}}. Choose another grade.",
  "bad-short-code":
    "A race's code is {length, number} letters, with no vowels. Check it and try again.",
  "no-short-code": "No race has this code. Check it: a code works only while its lobby is open.",
  "too-many-guesses":
    "Too many wrong codes have come from this network. Use the race's QR code or link, or try again in {minutes, plural, one {# minute} other {# minutes}}.",
  "too-many-streams":
    "Too many are watching live. Ask for the race itself every few seconds instead.",
  "missing-actions":
    "This batch begins at action {first}, but the server has only {received, plural, one {# action} other {# actions}}.",
  "log-differs": "Action {index} differs from the one sent before.",
  "illegal-in-race": "Action {index} ({action}): {cause}.",
  "race-log-full": "A log has at most {limit, number} actions",
});
