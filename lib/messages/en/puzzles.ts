import { catalogue } from "@/lib/messages/catalogue";

/** Puzzles: their page, their tasks, and the verdicts on a player's moves. */
export const t = catalogue("puzzles", {
  title: "Puzzles",
  lead: "Short positions with proven answers. They are made on this device, and never run out.",
  "win-in": "Win in N",
  "win-in-summary": "Find the shortest finish. The obvious moves are too slow.",
  "tight-spot": "Tight spot",
  "tight-spot-summary": "Most moves lose. Get out, with no undo.",
  mine: "Your own",
  "mine-summary": "The moment where you lost a game, or wasted most near its end.",
  "solved-count": "{solved, number} of {tried, number} solved",
  "due-count":
    "{count, plural, one {# is back for another try} other {# are back for another try}}",

  rating: "Rating",
  "your-rating": "Your rating",
  "rating-note":
    "It follows your first try at each puzzle, and picks the next. A puzzle’s difficulty is estimated from its shape.",
  "no-rating": "Solve a puzzle to begin your curve.",
  curve:
    "Your rating over {count, plural, one {# puzzle} other {# puzzles}}: from {first, number} to {last, number}, between {lowest, number} and {highest, number}",
  "curve-start": "{count, plural, one {# puzzle ago} other {# puzzles ago}}",
  now: "Now",

  "win-in-title": "Win in {moves, number}",
  shared: "A shared puzzle",
  left: "Left",
  gain: "+{points, number}",
  loss: "−{points, number}",
  "win-in-task":
    "Win in {moves, plural, one {# move} other {# moves}}. Cards that go up by themselves are free.",
  "own-win-in-task":
    "You took longer from here. Win in {moves, plural, one {# move} other {# moves}}.",
  "tight-task": "Most moves here lose. With no undo, get a card up and reach safer ground.",
  "escape-task": "With no undo, get a card up without losing the game.",
  "own-tight-task":
    "Your next move lost this game. With no undo, get a card up and reach safer ground.",

  "moves-to-go": "Good. {left, plural, one {# move} other {# moves}} to go.",
  "won-in": "Solved in {moves, plural, one {# move} other {# moves}}. No win is shorter.",
  "too-slow":
    "After {move}, the win takes {exact, select, true {} other {at least }}{needed, plural, one {# more move} other {# more moves}}, and you have {left, plural, =0 {none} other {#}} left.",
  "still-tight": "Still winnable, but take care: most moves from here lose.",
  "still-winnable": "Still winnable. Now get a card up.",
  "not-judged": "That move could not be judged in time. Play on.",
  out: "You are out. A card is up, and the game can still be won, with room to choose.",
  loses: "Playing {move} loses. {why}",

  next: "Next puzzle",
  skip: "Skip",
  share: "Share",
  finding: "Finding a puzzle…",
  "none-of-mine": "No new puzzle from your games",
  "none-of-mine-text":
    "They come from finished games that were lost, or that wasted a move near the end. One that you miss comes back after {days, plural, one {# day} other {# days}}.",
  play: "Play a game",
  "all-puzzles": "All puzzles",
  "not-opened": "This puzzle cannot be opened",
  "no-such-kind": "There is no such kind of puzzle.",
  "of-open-daily": "It comes from a daily whose board is still open.",
  "no-win-in":
    "Its position is over or lost, or too far from the end for a shortest win to be proven.",
  "no-tight-spot": "Its position is over, or no win from it was found.",
});
