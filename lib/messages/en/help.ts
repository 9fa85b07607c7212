import { catalogue } from "@/lib/messages/catalogue";

/** The help page. The server words it, so none of this reaches a browser as script. */
export const t = catalogue("help", {
  title: "Help",
  lead: "A game in progress is saved. Play takes you back to it.",

  // The rules.
  rules: "How to play",
  learn: "Learn by playing",
  goal: "Win by sending every card up to the <strong>foundations</strong>, each suit from ace to king.",
  "rule-columns":
    "In the <strong>columns</strong>, build down in alternating colours. An empty column takes any card.",
  "rule-cells": "A <strong>free cell</strong> parks any one card until you need it.",
  "rule-runs":
    "A <strong>run</strong> moves as one: a card more than you have free cells, doubled for each spare empty column.",
  ways: "Ways to play",
  "way-daily":
    "<strong>The daily</strong> is one deal for everybody, with a leaderboard. Your first finished game counts, and you have until the end of the next day.",
  "way-practice":
    "<strong>Practice</strong> deals as many games as you like. Fewer cells make it harder. Two suits make it easier, and with one suit, colour no longer matters. A game that you leave unfinished waits under Games.",
  "way-arcade":
    "<strong>Arcade</strong> is practice with streaks and multipliers, where you may pull a card back off a foundation.",
  "way-friends":
    "<strong>A league</strong> is a private leaderboard of the daily, for whoever has its link. <strong>A race</strong> gives up to 40 players the same new deal at once, with no hints. A class can join by a code, and follow it on a projector.",
  "way-ghost":
    "<strong>A ghost</strong> is any finished game, raced on your clock: your own best, a friend’s, or a closed day’s winner. Open its replay, and choose Race this game.",

  // The controls. A row of a table is one message: its term, then its meaning.
  controls: "Controls",
  pointer: "Touch and mouse",
  drag: "<dt>Drag</dt><dd>Moves a card, with the run below it.</dd>",
  "tap-tap":
    "<dt>Tap a card, then a place</dt><dd>Moves it there. Onto another card, as much of the run goes as fits.</dd>",
  "double-tap":
    "<dt>Tap twice, or right-click</dt><dd>Sends the card up, or else into a free cell. Take as long as you like between taps.</dd>",
  "one-tap":
    "<dt>One tap</dt><dd>Selects. In Settings it can instead send a card up, or move it to the best place.</dd>",
  hold: "<dt>Press and hold, or point at a foundation</dt><dd>Lights up the cards that go up next.</dd>",
  keyboard: "Keyboard",
  "key-arrows": "<dt>← → ↑ ↓</dt><dd>Go from pile to pile.</dd>",
  "key-space":
    "<dt>Space</dt><dd>Picks up, and puts down. Twice on one pile does what Enter does.</dd>",
  "key-hold": "<dt>↑ ↓ after picking up</dt><dd>Hold more or fewer cards of the column.</dd>",
  "key-enter": "<dt>Enter</dt><dd>Sends the card up, or else into a free cell.</dd>",
  "key-escape": "<dt>Esc</dt><dd>Puts the cards back.</dd>",
  "key-undo": "<dt><kbd>Z, U,</kbd> or <kbd>Ctrl/⌘+Z</kbd></dt><dd>Undo</dd>",
  "key-redo": "<dt><kbd>Y,</kbd> or <kbd>Ctrl/⌘+Shift+Z</kbd></dt><dd>Redo</dd>",
  "key-hint": "<keys>H · F · P</keys><dd>Hint · Finish · Pause</dd>",
  "key-restart": "<keys>R · N · ?</keys><dd>Restart · New deal · Help</dd>",
  "key-games": "<keys>1 · 2</keys><dd>Daily · Practice, before the first move</dd>",
  "key-layouts":
    "<dt>Other alphabets</dt><dd>Press the key where the letter is on an English keyboard. There is no need to switch.</dd>",
  controller: "Controller",
  "pad-move":
    "<dt>D-pad or left stick</dt><dd>Goes from pile to pile, and through a dialog. After picking up, up and down hold more or fewer cards.</dd>",
  "pad-a": "<dt><kbd>A</kbd> or Cross</dt><dd>Picks up, puts down, or presses a button.</dd>",
  "pad-b":
    "<dt><kbd>B</kbd> or Circle</dt><dd>Puts back, or closes a dialog. With nothing held, sends the card on.</dd>",
  "pad-undo": "<keys>X · Y</keys><dd>Undo · Hint</dd>",
  "pad-bumpers": "<dt>Left · right bumper</dt><dd>Finish · Redo</dd>",
  "pad-start": "<dt>Start · Back</dt><dd>Pause · Menu</dd>",
  "pad-kind":
    "<dt>Which controllers</dt><dd>Those that the browser knows as a standard gamepad. Wheels, pedals and joysticks are ignored.</dd>",
  "screen-reader": "Screen reader",
  piles:
    "<dt>The piles</dt><dd>Each is a button that reads out its cards. Press one to pick up, and another to put down.</dd>",
  "move-box":
    "<dt>The move box</dt><dd>It follows the table. Type one of the lines below, then Enter.</dd>",
  "type-move":
    "<keys>3a, 38, 3h</keys><dd>A move: from where, then to where. Columns are 1 to 8, cells <kbd>a</kbd> to <kbd>d</kbd>, and <kbd>h</kbd> is home. In Arcade, the foundations are <kbd>w</kbd> to <kbd>z</kbd>.</dd>",
  "type-run": "<keys>27v3</keys><dd>Three cards from column 2 into the empty column 7.</dd>",
  "type-query":
    "<keys>3, cells, foundations, table, status</keys><dd>Reads that part of the table.</dd>",
  "type-find": "<keys>find JD</keys><dd>Says where the jack of diamonds is.</dd>",
  "type-command": "<keys>undo, redo, hint, finish</keys><dd>The same as the buttons.</dd>",

  // Scoring.
  scoring: "Scoring",
  counting:
    "A move counts one, however many cards it carries. Sending up a card that nothing can still need is free. In practice, Undo takes a move off the count; in the daily and in races, the move stays counted. <strong>Par</strong> is the shortest win that the solver found. On a new daily, and on many other deals, it has proven that none is shorter: match that with no hint for a <strong>perfect game</strong>. <strong>Easy, Medium and Hard</strong> say how often a simulated player, who makes mistakes and never undoes, wins the deal: its forgiveness. Dailies are gentle on Monday and hard at the weekend.",
  classic: "Classic",
  "classic-card": "<dt>Each card up</dt><dd>10 points</dd>",
  "classic-win":
    "<dt>A win</dt><dd>500, plus 1 for each second under ten minutes, plus 4 for each move under 150</dd>",
  "classic-hint": "<dt>A hint</dt><dd>−40</dd>",
  arcade: "Arcade",
  "arcade-card": "<dt>Each new card up</dt><dd>50 × multiplier × streak</dd>",
  "arcade-streak": "<dt>Streak</dt><dd>The cards sent up in a row, to a limit of 5</dd>",
  "arcade-multiplier":
    "<dt>Multiplier</dt><dd>×1.5 with three cells, ×2 with two, ×3 with one; then ×0.75 with two suits, ×0.5 with one</dd>",
  "arcade-win":
    "<dt>A win</dt><dd>2 for each second under ten minutes, 10 for each move under 150, and 500 with no hint or undo, all times the multiplier</dd>",
  "arcade-costs": "<dt>Undo · pull-back · hint</dt><dd>−25 · −30 · −50</dd>",

  // Questions, each with its answer.
  questions: "Common questions",
  "ask-winnable":
    "<summary>Can every deal be won?</summary><p>Every deal that Faceup chooses for you has been won by its solver first. A few numbered deals, such as #11982, cannot be won. If you ask for one, you are told before you start.</p>",
  "ask-run":
    "<summary>Why won’t this run move?</summary><p>A run really moves one card at a time, through the free cells and empty columns, so it needs room. The line under the table says how many cards you can move now.</p>",
  "ask-autoplay":
    "<summary>Why didn’t that card go up by itself?</summary><p>A lower card might still need it to rest on. Tap it twice to send it up anyway.</p>",
  "ask-count":
    "<summary>Why is my move count higher than the moves I made?</summary><p>Sending up a card that a lower one might still need counts as a move, even when Finish or Arcade’s “Every card” auto-play does it for you. In the daily and in races, undone moves stay counted too.</p>",
  "ask-hint":
    "<summary>What does a hint do?</summary><p>It shows the first move of a complete win from where you are, and says what that move is for. If it takes a few moves to get there, it shows them all. If there is no win left, it says so for free, and offers to take you back to where there was one, for the price of one hint.</p>",
  "ask-stop":
    "<summary>Can I stop in the middle of the daily?</summary><p>Yes. Close the page or switch games, and it waits with its clock stopped. Only End game gives it up. If you are signed in, you can go on with it on another device.</p>",
  "ask-solution":
    "<summary>Where is the daily’s solution?</summary><p>Its par line, better moves and other players’ replays open when its board closes, at the end of the next day. Until then, Review only judges your own moves.</p>",
  "ask-print":
    "<summary>Can the cards be easier to read, or to reach?</summary><p>Open Menu, then Settings. Large print gives big, plain cards on a black table. You can also have four colours, the cells below the columns, or a layout for your left hand. All other text follows your browser’s text size.</p>",
  "ask-language":
    "<summary>Can I play in another language?</summary><p>Faceup follows your browser’s language. To choose another, use the menu at the foot of this page, or Settings at the table.</p>",
  "ask-offline":
    "<summary>Does it work offline?</summary><p>After one visit, practice does, and so does a daily that you have opened. Its result is sent when you are connected again. Opening the page with no connection needs an address that starts with https.</p>",
  "ask-install":
    "<summary>Can I put it on my home screen?</summary><p>Yes, but <strong>on an iPhone or iPad, and from Safari on a Mac, the app starts with none of your games</strong>. Before you add it, <account>make an account</account>. Signing in from the app then brings your games, your name, your results and your leagues. Without an account, <stats>export your games</stats> and import the file in the app: that brings only the finished games.</p><p>Then choose Add to Home Screen from the Share menu, or Add to Dock on a Mac. On Android, or in Chrome or Edge on a computer, choose Install from the browser’s menu: that app shares the browser’s games.</p>",
  "ask-trust":
    "<summary>Can the leaderboard be trusted?</summary><p>Each ranked result is a legal win of that deal, replayed by the server. Nobody can tell whether it was rehearsed, or whether a solver helped.</p>",
  "ask-account":
    "<summary>Do I need an account?</summary><p>No. Your games are kept on this device. An account only carries them to your other devices, and Statistics can save them to a file instead.</p>",
  trouble: "Something not working?",
});
