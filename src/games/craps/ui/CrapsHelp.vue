<!-- The rules of the standard game of craps, for the help dialog. -->
<script setup lang="ts">
import { PAY_TABLE } from './pay-table'
</script>

<template>
  <ol>
    <li>Set a bet and press <b>Roll</b>. The bet leaves your account.</li>
    <li>A first roll of 7 or 11 is a Natural, and wins. Any other total is your Point.</li>
    <li>Keep rolling. Your Point wins; a 7 or 11 loses.</li>
  </ol>
  <table class="data">
    <caption>
      What a win pays into your account
    </caption>
    <tbody>
      <tr v-for="{ name, multiple, from } in PAY_TABLE" :key="from">
        <th scope="row">{{ from ? `Point made in ${name}` : 'A Natural' }}</th>
        <td>{{ multiple }} × the bet</td>
      </tr>
    </tbody>
  </table>
  <p>
    Rolls are counted after the one that set the Point. Pressing <b>New Game</b> while a Point is on
    forfeits the stake.
  </p>
</template>
