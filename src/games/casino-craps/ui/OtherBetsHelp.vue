<!-- The casino's bets that go by the dice alone, and its short cuts, for the help dialog. Its slot is for more bets. -->
<template>
  <h3>The other bets</h3>
  <ul>
    <slot />
    <li>
      <b>Come</b> wins at once on 7 or 11, and loses on 2, 3 or 12; <b>Don’t Come</b> is its
      opposite. Otherwise each travels to its own number. A <b>Put</b> bet goes straight to a
      number, at even money.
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
