import { catalogue } from "@/lib/messages/catalogue";

/** The account page. */
export const t = catalogue("account", {
  lead: "You never need one. It keeps your games, bests and streak safe, and lets you begin a game on one device and go on with it on another.",

  // Signing in.
  "sign-in-or-join": "Sign in or join",
  "have-account": "I have an account",
  "am-new": "I am new",
  "sign-in": "Sign in",
  "create-account": "Create account",
  "board-name-hint":
    "Keep the name that you have on leaderboards, or choose another. You sign in with it too.",
  "new-name-hint": "You sign in with it, and leaderboards show it.",
  "continue-with": "Continue with {provider}",
  "provider-declined": "The sign-in was cancelled, so nothing has changed.",
  "provider-failed": "That sign-in did not go through. Please try again.",
  "games-join-account": "The games and results on this device become part of the account.",
  forgot: "Forgot your name or password?",
  "use-code": "Use your recovery code",
  "use-code-about":
    "You were given it with your password. It is all you need, even if you forgot your name.",
  "code-shape": "XXXX-XXXX-XXXX-XXXX-XXXX",
  recover: "Set password and sign in",
  "back-to-sign-in": "Back to sign-in",

  // Fields.
  name: "Name",
  password: "Password",
  "current-password": "Current password",
  "new-password": "New password",
  "show-password": "Show password",
  "show-current-password": "Show current password",
  "show-new-password": "Show new password",
  "password-hint": "At least {length} characters. A few words work well.",

  // The recovery code.
  "recovery-code": "Recovery code",
  "your-code": "Your recovery code",
  "keep-code":
    "Keep it safe, <who>{name}</who>. Faceup has no e-mail, so this is the way back in if you forget your password.",
  "code-shown-once": "It is shown only now, and replaces any earlier code.",
  "code-file": "Faceup account: {name}\nRecovery code: {code}\nUse it at {address}\n",
  copy: "Copy",
  save: "Save",
  "code-kept": "I have kept it",

  // Sync.
  "signed-in": "Signed in",
  "signed-in-as": "Signed in as <who>{name}</who>",
  syncing: "Syncing…",
  synced: "Up to date.",
  "synced-games":
    "Up to date. Your account holds {count, plural, one {# finished game} other {# finished games}}.",
  "sync-paused": "Sync is paused.",
  "sync-offline": "The server is out of reach. Your games are kept here, and sync when it is back.",
  "sync-now": "Sync now",
  "games-refused":
    "The server refused {count, plural, one {# game} other {# games}}, kept on this device only. The cause: {cause}",
  "too-long": "It is too long",
  mixed:
    "This device holds {count, plural, one {# game} other {# games}} from the account <who>{name}</who>. Are they yours?",
  "mixed-unsent":
    "{count, plural, one {# has not reached that account. If you say no, it waits} other {# have not reached that account. If you say no, they wait}} here, out of sight, until it signs in again.",
  "add-them": "Yes, add them",
  "remove-them": "No, remove them here",

  // Signing out.
  "sign-out": "Sign out",
  "sign-out-about":
    "Signing out takes your games off this device. They come back when you sign in.",
  "signed-out": "You are signed out, and nothing of the account is left on this device.",
  "session-ended": "You have been signed out",
  "session-ended-about":
    "The password of <who>{name}</who> may have changed, or the account may be gone. Its games are still here: sign in to sync again.",
  "remove-games": "Remove its games from this device",
  "would-lose": "Some games would be lost",
  "would-lose-about": "Signing out removes every game from this device. It has:",
  "unsent-games": "{count, plural, one {# finished game} other {# finished games}} not yet sent",
  "unsent-attempts":
    "{count, plural, one {# lesson or puzzle} other {# lessons and puzzles}} not yet sent",
  "games-in-progress": "{count, plural, one {# game} other {# games}} in progress, not yet sent",
  "how-to-keep":
    "To keep finished games, wait until they have synced, or export them from <link>Statistics</link>.",
  "sign-out-anyway": "Sign out anyway",

  // Settings.
  "name-about": "For signing in, and on leaderboards.",
  rename: "Rename",
  "rename-hint": "You will sign in with it too.",
  "save-name": "Save name",
  renamed: "You are now {name}.",
  "change-password": "Change password",
  "change-password-about": "Changing it signs out your other devices.",
  "set-password": "Set a password",
  "set-password-about": "A second way in.",
  "save-password": "Save password",
  "password-saved": "Password saved. Your other devices are signed out.",
  "fresh-sign-in": "This works for ten minutes after you sign in.",
  "new-code": "New code",
  "new-code-about": "Lost it? A new one replaces it.",
  "make-code": "Make a new code",
  "code-replaced": "Your earlier recovery code no longer works.",
  attach: "Attach {provider}",
  "attach-about": "Attach it, for another way to sign in.",
  "attach-text":
    "You sign in at {provider} and come back here. From then on, that sign-in opens this account too.",
  "go-to": "Go to {provider}",
  attached: "{provider} is attached. You can now sign in with it.",
  "attached-about": "Attached. You can sign in with it.",
  "only-way-in": "Your only way in. To detach it, first set a password or attach another.",
  detach: "Detach {provider}",
  "detach-warning":
    "{provider} will no longer open this account, and your other devices are signed out. Your games stay.",
  "detach-now": "Detach",
  detached: "{provider} is detached. Your other devices are signed out.",
  data: "Your data",
  "data-about": "Your games, results and details, in one file.",
  "download-data": "Download my data",
  leaving: "Leaving",
  "leaving-about": "Erases the account for good.",
  "delete-account": "Delete my account",
  "delete-warning":
    "This erases your games, here and on the server, and takes your results off every leaderboard. A league that you own passes to its longest-standing member. It cannot be undone, so you may want to download your data first.",
  "delete-for-good": "Delete for good",
  deleted: "Your account has been deleted.",

  // Privacy.
  privacy: "Privacy",
  "privacy-tracking":
    "No adverts, no trackers, no e-mail address. These pages load nothing from other sites.",
  "privacy-kept":
    "With or without an account, the server keeps your name, your dailies, your leagues and your races. Cookies serve only to know you again.",
  "privacy-public":
    "Anyone can see your name and daily results, and replay them once the board closes. Your leagues and races see your part in them.",
  "privacy-account":
    "An account adds your games, finished or not, your lessons, puzzles and ways of playing, which no other player sees, and a one-way hash of your password. If you sign in through another site, only its identifier for you is kept.",
  "privacy-address":
    "Your network address is used to limit requests, and is stored only as a short-lived hash.",
  "privacy-host":
    "Whoever runs this server can read its database. Deleting your account erases it from there, though not from backups already made.",
});
