import type { ReactNode } from "react";

export function HowToPlay(): ReactNode {
  return (
    <>
      <p>
        All 52 cards are dealt face up, so nothing is hidden and nothing is left to luck. You win by
        moving every card up to the four <strong>foundations</strong>, each in one suit from ace to
        king.
      </p>
      <ul>
        <li>
          In the eight <strong>columns</strong>, a card goes on one that is a rank higher and of the
          other colour: a red six on a black seven. Any card can start an empty column.
        </li>
        <li>
          Each <strong>free cell</strong> parks one card until you need it.
        </li>
        <li>
          Cards that are already in order move together as a <strong>run</strong>, if there is room:
          one card more than you have free cells, doubled for each empty column other than the one
          you move into. The line under the table does the sum for you.
        </li>
        <li>
          Cards that nothing can need any more go up by themselves. Settings can turn that off.
        </li>
      </ul>
      <h3>Ways to play</h3>
      <ul>
        <li>
          <strong>The daily</strong> is one deal for everybody, with a leaderboard. Your first
          finished game counts, and you have until the end of the next day.
        </li>
        <li>
          <strong>Practice</strong> deals as many games as you like. Fewer cells make it harder. Two
          suits make it easier, and with one suit, colour no longer matters.
        </li>
        <li>
          <strong>Arcade</strong> is practice with streaks and multipliers, where you may pull a
          card back off a foundation.
        </li>
        <li>
          <strong>A league</strong> is a private leaderboard of the daily, for whoever has its link.{" "}
          <strong>A race</strong> gives two to eight players the same new deal at once, with no
          hints.
        </li>
      </ul>
    </>
  );
}

export function Tips(): ReactNode {
  return (
    <ul>
      <li>
        Look before you move: the clock waits for your first move. Start by finding the aces and
        twos.
      </li>
      <li>Before you park a card in a cell, know how it will get out again.</li>
      <li>
        An empty column is worth more than a cell, because it doubles the run that you can move.
      </li>
      <li>Build long runs on kings at the top of a column, where they bury nothing.</li>
      <li>
        Keep the foundations roughly level. A five that goes up early cannot hold a four later.
      </li>
      <li>
        After a loss, open Review. It finds the move that lost the game, and lets you try again from
        there.
      </li>
    </ul>
  );
}
