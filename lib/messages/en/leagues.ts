import { catalogue } from "@/lib/messages/catalogue";

/** Leagues: the list, the tables and their management. */
export const t = catalogue("leagues", {
  title: "Leagues",
  lead: "A private leaderboard for the daily, among people you know. No account needed.",
  yours: "Your leagues",
  today: "Today: {standing}",
  standing:
    "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {winners, number}",
  "standing-so-far": "{standing} so far · {size, plural, one {# member} other {# members}}",
  "no-standing": "{winners, number} of {size, plural, one {# member} other {# members}} ranked",
  start: "Start a league",
  "start-note":
    "You get a link to share with up to {others, number} others. To join somebody else’s league, open their link.",
  create: "Create league",
  name: "League name",
  "name-example": "Family, or the third floor",
  size: "A league of {size, plural, one {# member} other {# members}}",
  invitation: "Anybody with this link can join, and only members see the tables.",
  invited: "You are invited to this league of {size, plural, one {# member} other {# members}}.",
  "invited-note":
    "Everybody plays the same daily deal, and the league ranks its members by the day, the week and the month. They will see your name and your daily results. You can leave at any time.",
  join: "Join league",

  // The tables.
  table: "Table",
  period: "{period, select, day {Day} week {Week} other {Month}}",
  "this-period": "{period, select, day {Today} week {This week} other {This month}}",
  "previous-period":
    "{period, select, day {Previous day} week {Previous week} other {Previous month}}",
  "next-period": "{period, select, day {Next day} week {Next week} other {Next month}}",
  span: "{from} to {to}",
  ranking:
    "{period, select, day {Ranked as on the leaderboard: by score, then moves, then time.} other {The scores of each member’s ranked daily wins, added up.}}",
  place: "Place",
  member: "Member",
  score: "Score",
  moves: "Moves",
  time: "Time",
  wins: "Wins",
  played: "Played",
  hints: "{hints, plural, one {# hint} other {# hints}}",
  "no-win": "{played, plural, =0 {Not played} other {Played, not ranked}}",
  seconds: "Seconds",
  "hints-taken": "Hints",
  download: "Download as CSV",
  "play-daily": "Play today’s daily",

  // Members and management.
  members: "Members",
  owner: "owner",
  leave: "Leave league",
  "leave-question": "Leave this league?",
  "leave-last": "You are its only member, so it will be deleted.",
  "leave-note":
    "{role, select, owner {{heir} becomes its owner. } other {}}You will need its link to come back.",
  remove: "Remove",
  "remove-member": "Remove {name}",
  "remove-question": "Remove {name}?",
  "remove-note": "They leave every table, and cannot join again until you let them back.",
  removed: "Removed",
  "removed-note":
    "They cannot join until you let them back. If one returns as a new player, remove them and replace the link.",
  "let-back": "Let back",
  "let-back-member": "Let back {name}",
  "let-back-done": "{name} can join again with the league’s link.",
  "you-were-removed": "You were removed from this league.",
  "you-were-removed-note":
    "Only its owner can let you back. Your daily results stay on the leaderboard.",
  manage: "Manage",
  rename: "Rename",
  renamed: "The league is renamed.",
  relink: "Replace link",
  "relink-question": "Replace the link?",
  "relink-note":
    "Nobody can join by the old link any more. Members stay, and it still leads them here.",
  relinked: "The link is replaced. Share the new one, under “Invite friends”.",
  delete: "Delete league",
  "delete-question": "Delete this league?",
  "delete-note": "It goes for every member, for good. Their daily results stay on the leaderboard.",
});
