import { catalogue } from "@/lib/messages/catalogue";

/** Why a request about a league or a race failed. */
export const t = catalogue({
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
