import { catalogue } from "@/lib/messages/catalogue";

/** The opening screen, and the frame of a daily or a practice game. */
export const t = catalogue("game", {
  "needs-script": "Faceup needs JavaScript to deal the cards.",
  welcome: "New to FreeCell?",
  "learn-to-play": "Learn to play",
  "i-know": "I know FreeCell",
  tagline: "FreeCell where every deal is proven winnable.",
  game: "Game",
  daily: "Daily",
  practice: "Practice",
  "todays-daily": "Today’s daily",
  "daily-button":
    "{progress, select, begun {Resume today’s daily} finished {Play it again, unranked} practising {Go on with it, unranked} other {Play today’s daily}}",
  "daily-offline":
    "Today’s deal is not on this device, and the server is out of reach. Practice works without it.",
  "daily-number": "No. {number} · {facts}",
  "daily-terms":
    "One deal for everybody. Your first finished game goes on the board, until {time}.",
  grade: "{grade, select, any {Any} easy {Easy} medium {Medium} other {Hard}}",
  "with-par": "{name} · par {par}",
  wait: "{hours, plural, =0 {} other {# h }}{minutes} min",
  "next-in": "Next in {wait}",
  "next-daily-in": "Next daily in {wait}",

  mode: "Mode",
  cells: "Free cells",
  suits: "Suits",
  difficulty: "Difficulty",
  "about-tight":
    "{cells, plural, =1 {One cell is for experts} other {Two cells is very tight}}, but every deal can be won.",
  "about-classic": "The traditional game.",
  "about-arcade": "Streaks and pull-backs, at ×{factor, number} points.",
  "deal-practice": "Deal a practice game",
  "your-best": "Your best:",
  bests: "{score, number} · {time} · {moves, plural, one {# move} other {# moves}}",
  "no-win": "no win yet",
  "won-before": "Won before. Best: {bests}",
  "in-a-row": "{streak, number} in a row",
  "day-streak": "{days, plural, =0 {No streak yet} other {#-day streak}}",
  "change-level": "Change",
  "in-order": "Go on in order: {deal}",

  dealing: "Dealing…",
  unranked: "Practice, unranked",
  "put-aside": "Put aside: {deal}",
  "list-full": "Your list of unfinished games was full",
  dropped:
    "{losses, plural, =0 {Dropped off the list: {deals}.} one {Dropped off the list, as a loss: {deals}.} other {Dropped off the list, as losses: {deals}.}}",
  unfinished: "Unfinished",
  "all-unfinished": "All {count} unfinished games",
  "yesterdays-daily": "Yesterday’s daily",
  "open-until": "{facts} · open until {time}",
  "level-and-time": "{level} · {time}",
  badge:
    "{state, select, new {New} unplayed {Unplayed} begun {In progress} finished {Played} other {Put aside}}",
  "bring-back": "Bring it back",
  result: "Result",

  "bad-date": "A daily is named by its date, such as 2026-12-25",
  "bad-mode": "The mode is classic or arcade",
  "bad-cells": "A game has 4, 3, 2 or 1 cells",
  "bad-suits": "A game has 4, 2 or 1 suits",
});
