import { catalogue } from "@/lib/messages/catalogue";

/** The first start of an app that Safari has added to the home screen or the Dock. */
export const t = catalogue("homeScreen", {
  title: "Played here before?",
  about: "This app starts empty. Your games are still safe in the browser.",
  "by-account":
    "Make an account in the browser, then sign in here. That brings your games, finished or not, and your name, results and leagues.",
  "by-file":
    "Or export your games from Statistics in the browser, then import the file here. That brings only the finished games, so finish today’s daily there first.",
  "sign-in": "Sign in",
  import: "Import a file",
  "start-fresh": "Start fresh",
});
