<!-- The rules of craps, for the help dialog. -->
<script setup lang="ts">
import type { AnyStateMachine } from 'xstate'
import { payTableOf, rulesOf, stoppingOf } from './rule-book'

const { chart } = defineProps<{ chart: AnyStateMachine }>()
const steps = Object.values(rulesOf(chart)).filter(({ text }) => text)
const rows = payTableOf(chart)
const isCounted = rows.some(({ tier }) => tier)
const { forfeits } = stoppingOf(chart)
</script>

<template>
  <ol>
    <li>Set a bet and press <b>Roll</b>. The bet leaves your account.</li>
    <li v-for="{ text } in steps" :key="text">{{ text }}</li>
  </ol>
  <table v-if="rows.length" class="data">
    <caption>
      What a win pays into your account
    </caption>
    <tbody>
      <tr v-for="({ name, multiple, tier }, index) in rows" :key="index">
        <th scope="row">
          {{ tier ? `Point made in ${name}` : name.replace('Natural', 'A Natural') }}
        </th>
        <td>{{ multiple }} × the bet</td>
      </tr>
    </tbody>
  </table>
  <p v-if="isCounted || forfeits">
    <span v-if="isCounted">Rolls are counted after the one that set the Point.</span>
    <span v-if="forfeits">Pressing <b>New Game</b> while a Point is on forfeits the stake.</span>
  </p>
</template>
