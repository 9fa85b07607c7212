import { catalogue } from "@/lib/messages/catalogue";

/** Why a request about an account or its sync failed. */
export const t = catalogue("accountProblems", {
  "signed-out": "You are not signed in.",
  "account-deleted": "This account has been deleted.",
  "wrong-sign-in": "The name or the password is wrong.",
  "no-provider": "There is no such way to sign in on this server.",
  "no-csrf-token":
    "The request lacks the token and the cookie of /api/auth/csrf. Are cookies blocked?",
  "bad-sign-in": "The sign-in request is not valid.",
  "too-many-attempts":
    "Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.",
  "sign-in-again": "Sign in again first, to show that it is you.",
  "wrong-password": "That is not your current password.",
  "wrong-code": "That recovery code is wrong, or a newer one has replaced it.",
  "no-password": "A recovery code comes with a password. Set one first.",
  "secret-changed": "The password or recovery code has just been changed.",
  "password-too-short": "A password needs at least {limit} characters.",
  "password-too-long": "A password can have at most {limit} characters.",
  "password-too-easy": "That password is too easy to guess. A few unrelated words make a good one.",
  "other-account": "This browser is now signed in to another account.",
  "stale-cursor": "The cursor is not from this history. Start without one.",
  "account-full":
    "An account holds at most {megabytes} MB of games. Newer ones stay on this device.",
  "bad-copy": "The copy’s {field} is missing or not valid",
  "copy-too-long": "A game in progress follows you only up to {limit, number} actions",
  "not-in-play":
    "Only a practice game in progress follows you, or a daily in progress from the last {days} days",
  "too-many-in-play": "An account holds at most {limit} games in progress",
  "too-many-settings": "An account holds at most {limit} settings.",
  "identity-taken":
    "That sign-in belongs to another Faceup account, so nothing has changed. To use it here, first sign in with it, and detach it there or delete that account.",
  "already-attached": "Your account has another sign-in from that site. Detach that one first.",
  "not-attached": "That is not attached to your account.",
  "last-way-in": "That is your only way to sign in. Set a password, or attach another, first.",
  "log-too-large": "The log is over {limit, number} bytes",
});
