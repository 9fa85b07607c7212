import { catalogue } from "@/lib/messages/catalogue";

/** The part of the help page that runs in the browser. */
export const t = catalogue("bugReport", {
  note: "Copy a report, and send it to whoever runs this site with a line about what you expected. It holds the version, your browser’s name, the window’s size and the moves of your latest game.",
  copy: "Copy a bug report",
  report: "Faceup {version}\n{browser}\nWindow: {width} × {height}\n{game}",
  "no-game": "No game has been played on this device.",
});
