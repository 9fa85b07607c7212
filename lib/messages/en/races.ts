import { catalogue } from "@/lib/messages/catalogue";

/** Races, from the lobby to the standings. */
export const t = catalogue({
  title: "Race",
  lead: "{fewest, number} to {most, number} players, one deal, live. No account needed.",
  new: "New race",
  cells: "Free cells",
  suits: "Suits",
  yours: "Your races",
  level:
    "{cells, plural, one {# cell} other {# cells}} · {suits, plural, one {# suit} other {# suits}}",
  phase: "{phase, select, lobby {In the lobby} countdown {Starting} running {On now} other {Over}}",
  heading: "{phase, select, lobby {Race lobby} running {Race in progress} other {Race over}}",
  reconnecting: "The connection is lost. Reconnecting…",
  rules: "How a race goes",
  "rule-deal": "After a countdown, everybody gets the same new deal. It can be won.",
  "rule-win": "The first to put all 52 cards up wins.",
  "rule-help": "There are no hints and no pause. You can undo, but undone moves stay counted.",
  "rule-end":
    "It ends when everybody has finished or given up, or after {minutes, number} minutes.",

  // The lobby.
  players: "Players: {count, number} of {most, number}",
  ready: "Any player can start the race once everybody is here.",
  waiting: "Waiting for somebody to join. Send them the link below.",
  start: "Start race",
  leave: "Leave",
  join: "Join race",
  full: "This race is full. Stay here to watch it.",
  invitation: "Anybody with this link can join until the race starts, and watch after that.",
  starting: "The race is starting",
  "get-ready": "Get ready",
  countdown: "{seconds, plural, =0 {Go} other {#}}",

  // At the table.
  offline: "Offline: play on",
  "game-replaced": "This is your game as the server has it",
  "finish-offline":
    "The connection is lost. Keep this page open: your finish counts from when it reaches the server.",
  "moves-too-late":
    "Your last moves reached the server after the race was over, so they do not count.",
  won: "{place, selectordinal, =1 {You won the race!} one {You came #st} two {You came #nd} few {You came #rd} other {You came #th}}",
  "gave-up": "You gave up",
  "out-of-time": "Time is up",
  sending: "Sending your game…",
  racers: "Racers",
  you: "You",
  "racer-finished": "{name} has finished.",
  lane: "<b>{home, number}</b> up · {moves, number}<unit> {moves, plural, one {move} other {moves}}</unit>",
  "tight-lane": "<b>{home, number}</b>·{moves, number}",
  "racer-progress": "{name}: {progress}",
  progress: "{home, number} up · {moves, plural, one {# move} other {# moves}}",
  "progress-concluded": "{conclusion} · {progress}",
  finished: "Finished in {time} · {moves, plural, one {# move} other {# moves}}",

  // The standings.
  standings: "Standings",
  watching: "This race began without you, so you are watching it live.",
  "time-left": "The race ends when everybody has finished, or in {time}. Replays open then.",
  review: "Review",
  replay: "Replay",
  "replay-of": "Replay: {name}",
  rematch: "Rematch",
  "rematch-called": "A rematch has been called.",
  "go-to-rematch": "Go to the rematch",
  "start-own": "Start your own race",
});
