<!-- The casino table's rules, for the help dialog. -->
<template>
  <ol>
    <li>Choose a chip, and press a spot to add one. Start with the <b>Pass Line</b>.</li>
    <li>
      Press <b>Roll</b>. On this come-out roll 7 or 11 wins, and 2, 3 or 12 loses. Any other total
      is the point.
    </li>
    <li>Roll on: the point wins, and a 7 loses.</li>
  </ol>
  <h3>The other bets</h3>
  <ul>
    <li><b>Don’t Pass</b> is the opposite of Pass, but a come-out 12 pushes.</li>
    <li>
      <b>Come</b> and <b>Don’t Come</b> are the same two bets, made while a point is on. Each
      travels to its own number.
    </li>
    <li>
      <b>Odds</b> back any of those four once it has its number, and pay the true price. Take up to
      3, 4 or 5 times your bet, or lay up to 6 times.
    </li>
    <li>
      <b>Place</b> (the big numbers) and <b>Buy</b> win if the number comes before a 7, and
      <b>Lay</b> if the 7 comes first. Buy costs 5% of the stake on a win, and Lay 5% of the win.
    </li>
    <li>A <b>hardway</b> wins on its pair, and loses to a 7 or to its total made the easy way.</li>
    <li>The <b>Field</b> and the <b>one-roll bets</b> are settled by the next roll.</li>
  </ul>
  <p>
    Place, Buy, Lay and hardway bets stay up when they win. Place, Buy, hardways and Come odds are
    off on a come-out roll. Any bet can be taken down between rolls, except a Pass or Come bet that
    has its point.
  </p>
</template>
