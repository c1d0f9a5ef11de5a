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
      <b>Odds</b> back any of those once it has its number, and pay the true price. So does a
      <b>Put</b>
      bet, which goes straight to a number at even money.
    </li>
    <li>
      <b>Place</b> (the big numbers), <b>Buy</b> and <b>Big 6</b> or <b>8</b> win if the number
      comes before a 7, and <b>Lay</b> if the 7 comes first. Buy costs 5% of the stake, and Lay 5%
      of the win.
    </li>
    <li>A <b>hardway</b> wins on its pair, and loses to a 7 or to its total made the easy way.</li>
    <li>
      The <b>Field</b>, the <b>one-roll bets</b> and a <b>hop</b> are settled by the next roll.
      <b>Horn</b> and <b>C and E</b> cover 2, 3, 11 and 12, and <b>World</b> also pushes on 7.
    </li>
    <li>
      <b>Small</b>, <b>Tall</b> and <b>All</b> need each of their numbers before any 7.
      <b>Fire</b> needs four or more different points made before the seven-out.
    </li>
  </ul>
  <h3>Short cuts</h3>
  <p>
    <b>Full odds</b> fills every odds bet. <b>Press</b> doubles the last roll’s winners, as far as
    their win pays for it. <b>More bets</b> has inside, outside and across. <b>My bets</b> takes
    down all or part of a bet, turns one on or off for the come-out, and has the table’s rules.
    Arrow keys move among the spots.
  </p>
  <p>
    Place, Buy, Lay and hardway bets stay up when they win. Unless you turn them on, Place, Buy,
    hardways, and Come and Put odds are off on a come-out roll.
  </p>
</template>
