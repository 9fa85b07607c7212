import { catalogue } from "@/lib/messages/catalogue";

/** What takes the place of a page that has crashed, so every page loads it. */
export const t = catalogue("crash", {
  title: "Something went wrong",
  text: "Your games are saved.",
  back: "Back to the game",
  reload: "Reload this page",
  report: "Report a problem",
});
