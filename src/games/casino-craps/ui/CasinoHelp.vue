<!-- The standard casino table's rules, for the help dialog. -->
<script setup lang="ts">
import OtherBetsHelp from './OtherBetsHelp.vue'
</script>

<template>
  <ol>
    <li>Choose a chip, and press a spot to add one. Start with the <b>Pass Line</b>.</li>
    <li>
      Press <b>Roll</b>. On this come-out roll 7 or 11 wins, and 2, 3 or 12 loses. Any other total
      is the point.
    </li>
    <li>Roll on: the point wins, and a 7 loses.</li>
  </ol>
  <OtherBetsHelp>
    <li><b>Don’t Pass</b> is the opposite of Pass, but a come-out 12 pushes.</li>
    <li>Come, Don’t Come and Put bets are made while a point is on.</li>
    <li>
      <b>Odds</b> back a line, Come or Put bet once it has its number, and pay the true price.
    </li>
  </OtherBetsHelp>
</template>
