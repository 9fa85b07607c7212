import { catalogue } from "@/lib/messages/catalogue";

/** The lessons. In a step's task, and what follows a wrong or a right move, {a} to {c} are cards. */
export const t = catalogue("lessons", {
  basics: "The basics",
  "basics-summary": "All the rules, by playing them, and a first win. It takes a few minutes.",
  read: "Read the deal first",
  "read-summary": "Nothing is hidden, so look before you move.",
  dig: "Dig for low cards",
  "dig-summary": "Aces and twos hold up everything else.",
  cells: "Keep cells free",
  "cells-summary": "Every parked card makes your moves smaller.",
  "empty-column": "Win an empty column",
  "empty-column-summary": "It doubles the run that you can move.",
  "hold-back": "When not to send a card up",
  "hold-back-summary": "A card that has gone up can hold nothing.",
  "wrong-move": "{move}? {why}",

  foundations:
    "You win by sending every card up to its suit’s foundation, from ace to king. Send up the {a}, then the {b}: tap a card twice, or drag it there.",
  "foundations-done": "That is the whole aim: four foundations, from ace to king.",
  "foundations-wrong":
    "A foundation starts with its ace, and the two comes next. Send up the {a}, then the {b}.",
  build:
    "Here most cards are up already. In the columns, a card goes on one that is a rank higher and of the other colour. Put the {a} on the {b}.",
  "build-done":
    "Red on black, black on red, always one lower. Only a column’s last card is free to move.",
  "build-wrong":
    "This time, build: the red {a} fits on the black {b}. Drag it there, or tap one and then the other.",
  cell: "A free cell holds any one card. Park the {a} in a cell, then send up the {b} that it covers.",
  "cell-done": "A parked card can come back to a column, or go up, whenever it fits.",
  "cell-wrong":
    "The {b} is under the {a}. Tap the {a} twice to park it in a cell, then send the {b} up.",
  column:
    "The cells are full, but an empty column takes any card. Move the {a} there, then send up the {b}.",
  "column-done": "An empty column is even better than a cell, as you can build on it.",
  "column-wrong": "The {b} is under the {a}, which has nowhere to go but the empty column.",
  run: "Cards that are in order move together: one more of them than you have free cells. Move the {a}, with the two cards on it, onto the {b}.",
  "run-done": "The fewer cells are free, the shorter the run that you can move.",
  "run-wrong": "Take the run by its first card, the {a}, and all three go onto the {b}.",
  win: "Now win: uncover the nines. From here on, cards that nothing needs go up by themselves.",
  "win-done": "You won! Those are all the rules. A real game only starts with more cards.",
  choose:
    "Every card is face up, so look before you move. The {a} and the {b} both fit on the {c}. Move the one that frees an ace.",
  "choose-done": "The same kind of move, and only one of them gained anything.",
  "choose-wrong":
    "Look at what lies under each: only the {a} covers an ace, and it fits on the {c}.",
  survey:
    "Start each game by finding the four aces. One of these can be freed in two moves. Find it, and free it.",
  "survey-done": "The clock waits for your first move, so looking costs nothing.",
  "survey-wrong": "The {a} is under two cards. Every other ace is under four or more.",
  pair: "No card goes up before the lower ones do, so dig for those first. The {a} lies on the {b}. Free both in two moves.",
  "pair-done": "Dig where two low cards lie together, and one effort frees both.",
  "pair-wrong": "Two cards cover the {a}. Move just those two, and the {b} follows it up.",
  blocker: "One buried card can hold up many. Free the {a} in two moves, and see what follows it.",
  "blocker-done":
    "One low card let at least three more go up. Ask which card the foundations are waiting for.",
  "blocker-wrong": "Only the two cards that lie on the {a} have to move.",
  spare:
    "Cells are easy to fill and hard to empty, so build when you can. Free the {a} in two moves, without using a cell.",
  "spare-done": "The ace is up, and all four cells are still free.",
  "spare-wrong": "Both cards on the {a} have a card to go on, so neither needs a cell.",
  unpark:
    "Three cells are taken, so you can move only two cards at once. Get two cells back, in two moves.",
  "unpark-done": "With three cells free, you can move four cards at once.",
  "unpark-wrong": "Two of the parked cards fit on the columns as they are.",
  clear:
    "An empty column takes any card, and can be built on. The shortest column is the cheapest to empty: do it in two moves.",
  "clear-done": "One empty column is worth more than a free cell.",
  "clear-wrong":
    "Column 4 is the shortest. Move the {a} and the {b}, and the ace under them goes up.",
  double:
    "An empty column doubles the run that you can move. One free cell allows two cards, but here you can move four: put the {a} on the {b}.",
  "double-done": "So keep a column empty until you have a good use for it.",
  "double-wrong":
    "Take the run by the {a}, and leave the empty column empty: it is what makes the room.",
  needed:
    "The {a} could go up. But the cells are full, and the {b} needs a card to lie on. What is the better use of it?",
  "needed-done": "Sending the {a} up would have lost the game.",
  "needed-wrong":
    "A card that has gone up can hold nothing. Without the {a}, this game is proven lost: put the {b} on it.",
  safe: "A card is safe to send up once both lower cards of the other colour are up. Which is safe here, the {a} or the {b}? Send it up.",
  "safe-done": "Safe cards go up by themselves, for free. Think twice about any other.",
  "safe-wrong":
    "Both black twos are up, so nothing can need the {a}. The {c} is not, and may need the {b}.",
});
