<!-- The card game's rules, for the help dialog. -->
<script setup lang="ts">
import { MOST_REPLACEMENTS, ROUND_CARDS } from '../deal'
import { REPLACEABLE } from './wording'
</script>

<template>
  <ol>
    <li>Type a bet and press <b>Start</b>. You and the dealer get three cards each.</li>
    <li>
      Replace {{ REPLACEABLE[MOST_REPLACEMENTS] }} of yours. A new card cannot be replaced again.
    </li>
    <li>Press <b>Result</b>. You win or lose your bet.</li>
  </ol>
  <h3>Who wins</h3>
  <ul>
    <li><b>Rule 1.</b> J, Q and K are special cards; a 10 is not. More special cards wins.</li>
    <li>
      <b>Rule 2.</b> If those are level, add up the other cards (an ace is 1) and keep the last
      digit, the remainder. The higher one wins: K 9 8 has a remainder of 7.
    </li>
    <li><b>Rule 3.</b> A tie goes to the dealer.</li>
  </ul>
  <p>
    The deck is dealt down from round to round, so it pays to notice what has gone. It is shuffled
    when fewer than <span>{{ ROUND_CARDS }}</span> cards are left, or every time with
    <b>Fresh deck each round</b>.
  </p>
</template>
