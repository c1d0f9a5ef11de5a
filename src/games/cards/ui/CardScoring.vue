<!-- How two hands are compared and when the deck is shuffled, for the help dialog. -->
<script setup lang="ts">
defineProps<{
  /** Who takes a tie, as a sentence. */
  tie: string
  /** With fewer cards left than this, the deck is shuffled. */
  fewest: number
}>()
</script>

<template>
  <h3>Who wins</h3>
  <ul>
    <li><b>Rule 1.</b> J, Q and K are special cards; a 10 is not. More special cards wins.</li>
    <li>
      <b>Rule 2.</b> If those are level, add up the other cards (an ace is 1) and keep the last
      digit, the remainder. The higher one wins: K 9 8 has a remainder of 7.
    </li>
    <li>
      <b>Rule 3.</b> <span>{{ tie }}</span>
    </li>
  </ul>
  <p>
    The deck is dealt down from round to round, so it pays to notice what has gone. It is shuffled
    when fewer than <span>{{ fewest }}</span> cards are left, or every time with
    <b>Fresh deck each round</b>.
  </p>
</template>
