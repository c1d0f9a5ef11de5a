<!-- The standard card game's rules, for the help dialog. -->
<script setup lang="ts">
import { ROUND_CARDS } from '../deal'
import CardScoring from './CardScoring.vue'
</script>

<template>
  <ol>
    <li>Type a bet and press <b>Start</b>. You and the dealer get three cards each.</li>
    <li>Replace up to two cards of yours. A new card cannot be replaced again.</li>
    <li>Press <b>Result</b>. You win or lose your bet.</li>
  </ol>
  <CardScoring tie="A tie goes to the dealer." :fewest="ROUND_CARDS" />
</template>
