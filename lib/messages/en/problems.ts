import { catalogue } from "@/lib/messages/catalogue";

/** Why a request failed. The server's `detail` is the same message, so a released one stays. */
export const t = catalogue({
  // Found by the browser itself.
  offline: "The server cannot be reached. Check your connection and try again.",
  unreadable: "The server's answer could not be read (status {status}). Try again in a moment.",
  "sync-signed-out": "This browser has been signed out.",
  "unknown-cause": "The server refused this ({code}). Reload the page to learn why.",
});
