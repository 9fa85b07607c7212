import type { ReactNode } from "react";
import { Terms } from "./Terms";

export function Controls(): ReactNode {
  return (
    <>
      <Terms
        title="Touch and mouse"
        rows={[
          ["Drag", "Moves a card, with the run below it."],
          [
            "Tap a card, then a place",
            "Moves it there. Onto another card, as much of the run goes as fits.",
          ],
          [
            "Tap twice, or right-click",
            "Sends the card up, or else into a free cell. Take as long as you like between taps.",
          ],
          [
            "One tap",
            "Selects. In Settings it can instead send a card up, or move it to the best place.",
          ],
          ["Press and hold, or point at a foundation", "Lights up the cards that go up next."],
        ]}
      />
      <Terms
        title="Keyboard"
        rows={[
          ["← → ↑ ↓", "Go from pile to pile."],
          ["Space", "Picks up, and puts down. Twice on one pile does what Enter does."],
          ["↑ ↓ after picking up", "Hold more or fewer cards of the column."],
          ["Enter", "Sends the card up, or else into a free cell."],
          ["Esc", "Puts the cards back."],
          ["Z, U, or Ctrl/⌘+Z", "Undo"],
          ["Y, or Ctrl/⌘+Shift+Z", "Redo"],
          ["H · F · P", "Hint · Finish · Pause"],
          ["R · N · ?", "Restart · New deal · Help"],
          ["1 · 2", "Daily · Practice, before the first move"],
        ]}
      />
      <Terms
        title="Controller"
        rows={[
          [
            "D-pad or left stick",
            "Goes from pile to pile, and through a dialog. After picking up, up and down hold more or fewer cards.",
          ],
          ["A or Cross", "Picks up, puts down, or presses a button."],
          ["B or Circle", "Puts back, or closes a dialog. With nothing held, sends the card on."],
          ["X · Y", "Undo · Hint"],
          ["Left · right bumper", "Finish · Redo"],
          ["Start · Back", "Pause · More"],
        ]}
      />
      <Terms
        title="Screen reader"
        rows={[
          [
            "The piles",
            "Each is a button that reads out its cards. Press one to pick up, and another to put down.",
          ],
          ["The move box", "It follows the table. Type one of the lines below, then Enter."],
          [
            "3a, 38, 3h",
            "A move: from where, then to where. Columns are 1 to 8, cells a to d, and h is home. In Arcade, the foundations are w to z.",
          ],
          ["27v3", "Three cards from column 2 into the empty column 7."],
          ["3, cells, foundations, table, status", "Reads that part of the table."],
          ["find JD", "Says where the jack of diamonds is."],
          ["undo, redo, hint, finish", "The same as the buttons."],
        ]}
      />
    </>
  );
}
