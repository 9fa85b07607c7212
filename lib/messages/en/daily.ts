import { catalogue } from "@/lib/messages/catalogue";

/** What follows a finished daily: the week, and a reminder of the next. */
export const t = catalogue("daily", {
  streak: "{days, plural, =0 {No streak now} other {#-day streak}}",
  longest: "Longest: {days, plural, one {# day} other {# days}}",
  week: "Your week",
  report: "The report on {day}",

  remind: "Remind me each day",
  time: "Time of day",
  download: "Add to calendar",
  "reminder-note": "This saves a repeating entry for your own calendar. It needs no account.",
  "reminder-saved": "Saved. Open the file to add it. To stop, delete the entry in your calendar.",
  "entry-title": "Faceup: today’s FreeCell",
  "entry-text": "A new deal is waiting: {link}",
});
