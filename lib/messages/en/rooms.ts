import { catalogue } from "@/lib/messages/catalogue";

/** What leagues and races share: a link, a way in, and a list of players. */
export const t = catalogue("rooms", {
  "your-name": "Your name",
  "name-hint": "The leaderboard shows it too.",
  "no-name-hint": "The leaderboard shows it too. Leave it empty to be given one.",
  invite: "Invite friends",
  link: "Link",
  "share-link": "Share link",
  "local-link":
    "This address works only on this computer. For others, serve with HOST=0.0.0.0 and open Faceup by the computer’s network address.",
  room: "{room, select, league {League} other {Race}}",
  "no-such-room": "{room, select, league {No such league} other {No such race}}",
  "your-rooms": "{room, select, league {Your leagues} other {Your races}}",
  you: "(you)",
});
