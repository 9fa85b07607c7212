import { catalogue } from "@/lib/messages/catalogue";

/** What the device has to tell on any page, so every page loads it. */
export const t = catalogue("notices", {
  full: "This device's storage is full. You can play on, but new moves are kept only until you close this page.",
  blocked:
    "This browser is not letting Faceup save. You can play on, but games are kept only until you close this page.",
  newer:
    "Your games were saved by a newer Faceup, and are untouched. Reload this page to get them back. Until then, games are kept only while this page is open.",
  damaged: "A saved game could not be read, and was set aside. Your other games are safe.",
  "signed-out": "You have been signed out, so your games no longer sync. Sign in under Account.",
  mixed: "This device holds another account’s games. Say under Account whether they are yours.",
  "finding-rank": "Finding your rank…",
  "no-rank": "No rank to show for this game.",
});
