import { catalogue } from "@/lib/messages/catalogue";

/** Export and import of the history. */
export const t = catalogue("transfer", {
  title: "Keep your games",
  about:
    "Your games, lessons and puzzles are stored in this browser, which may clear them if you stay away. Export them as a file to keep or to move, or <link>sign in</link> to sync them. Importing only adds what is missing.",
  export: "Export",
  import: "Import",
  exporting: "Gathering your games…",
  exported:
    "Exported {count, plural, one {# game} other {# games}}{attempts, plural, =0 {} other { and your lessons and puzzles}}.",
  "attempts-added":
    "Added {count, plural, one {# lesson or puzzle} other {# lessons and puzzles}}.",
  importing: "Importing… {percent}%",
  added: "{count, plural, =0 {No games were added.} one {Added # game.} other {Added # games.}}",
  known: "{count, plural, one {# game was} other {# games were}} here already.",
  newer:
    "{count, plural, one {# game needs a newer Faceup, and is} other {# games need a newer Faceup, and are}} kept until then.",
  unread: "{count, plural, one {# game} other {# games}} could not be read. Game {place}: {cause}.",
  unchanged: "{cause} Nothing was changed.",
  "file-too-large": "That file is over the limit of {megabytes} MB.",
  "file-unopened": "That file could not be opened.",
});
