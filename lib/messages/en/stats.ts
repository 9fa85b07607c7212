import { catalogue } from "@/lib/messages/catalogue";

/** The statistics' page. */
export const t = catalogue("stats", {
  title: "Statistics",
  loading: "Loading your games…",
  "no-games": "No finished games yet",
  "no-games-note": "Your bests, streaks and charts appear here after your first game.",
  "play-daily": "Play today’s daily",
  played: "Played",
  "win-rate": "Win rate",
  percent: "{percent, number}%",
  "day-streak": "Day streak",
  "win-streak": "Wins in a row",
  "longest-streak": "Longest streak",
  perfect: "Perfect game",
  "perfect-games": "{perfect, plural, one {Perfect game} other {Perfect games}}",

  // Dailies.
  dailies: "Dailies",
  "earlier-month": "Earlier month",
  "later-month": "Later month",
  day: "{day}, {mark, select, perfect {a perfect game} won {won} lost {given up} begun {in progress} other {not played}}",
  "calendar-note": "Choose a day to play its deal. Once its board has closed, it is unranked.",

  // Deals in order.
  numbers: "Deals in order",
  "numbers-won": "{won, number} of {all, number} won",
  "first-unwon": "First not won: #{number}",
  "lower-numbers": "Lower numbers",
  "higher-numbers": "Higher numbers",
  "numbers-shown": "Numbers shown",
  number:
    "{deal}, {mark, select, won {won. Best: {bests}} first {the first not won} unwinnable {cannot be won} other {not won}}",

  // Bests.
  bests: "Your bests",
  level: "Level",
  score: "Score",
  moves: "Moves",
  time: "Time",
  "won-of": "Won {won, number} of {played, number} ({percent, number}%)",

  // Games.
  games: "Your games",
  show: "Show",
  "all-games": "All games",
  "no-wins": "The charts begin with your first win.",
  "against-par": "Moves against par",
  "over-par":
    "Gold marks par. On average {moves, plural, one {# move} other {# moves}} {side, select, under {under} other {over}} it.",
  "no-par": "No par is known for these deals.",
  "moves-chart": "Moves and par in {wins, plural, =1 {your win} other {your last # wins}}",
  "moves-bar":
    "{game}: {moves, plural, one {# move} other {# moves}}{par, select, unknown {} other {, par {par}}}",
  "mean-time": "On average {time}, over {wins, plural, =1 {your win} other {your last # wins}}.",
  "time-chart": "Time taken in {wins, plural, =1 {your win} other {your last # wins}}",
  "time-bar": "{game}: {time}",
  "past-games": "Past games",
  "past-games-note": "Choose one to watch and review it.",
  "newer-games": "Newer games",
  "older-games": "Older games",
  range: "{first, number} to {last, number} of {count, number}",
  outcome:
    "{conclusion} · {score, plural, one {# point} other {# points}} · {moves, plural, one {# move} other {# moves}}{par, select, unknown {} other { (par {par})}} · {time}",
  "play-again": "<action>Play again</action><game>: {name}</game>",
});
