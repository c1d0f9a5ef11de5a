<!-- The player's own totals, against what fair dice would give. -->
<script setup lang="ts">
import { computed } from 'vue'
import { tallyRolls } from '../core/fairness'
import type { Dice } from '../core/dice'
import { formatCount } from '../core/money'

const { rolls } = defineProps<{ rolls: readonly Dice[] }>()

const tallies = computed(() =>
  tallyRolls(rolls).map((tally) => ({
    ...tally,
    isUnusual: tally.count < tally.low || tally.count > tally.high,
  })),
)
const scale = computed(
  () => 100 / Math.max(1, ...tallies.value.flatMap(({ count, high }) => [count, high])),
)
const unusual = computed(() => tallies.value.filter(({ isUnusual }) => isUnusual).length)

function share(count: number): string {
  return `${Math.round(count * scale.value)}%`
}
</script>

<template>
  <h3>Are the dice fair?</h3>
  <p v-if="!rolls.length" class="faint">Roll, and your totals will be counted here.</p>
  <template v-else>
    <table class="data">
      <caption class="sr-only">
        Your totals against fair dice
      </caption>
      <thead>
        <tr>
          <th scope="col">Total</th>
          <th scope="col" class="plot">Yours</th>
          <th scope="col">Expected</th>
          <th scope="col">Normal range</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ total, count, expected, low, high, isUnusual } in tallies" :key="total">
          <th scope="row">{{ total }}</th>
          <td>
            <span
              class="track"
              :style="{ '--low': share(low), '--high': share(high), '--count': share(count) }"
            />
            <span>{{ isUnusual ? '*' : '' }}{{ count }}</span>
          </td>
          <td>{{ expected.toFixed(1) }}</td>
          <td>{{ low }}–{{ high }}</td>
        </tr>
      </tbody>
    </table>
    <p class="faint">
      Rolls counted: {{ formatCount(rolls.length) }}, from the rounds kept. Fair dice keep a total
      in its shaded range at least 19 times in 20, so among eleven totals one stray (*) is common.
      You have {{ unusual || 'none' }} outside.
    </p>
  </template>
</template>

<style scoped>
table {
  table-layout: fixed;
  font-size: 0.8125rem;
}

thead th:first-child {
  width: 2.75rem;
}

.plot {
  width: 40%;
}

.data tbody :is(th, td) {
  padding: 0.125rem 0.4rem;
  white-space: nowrap;
}

.track {
  float: left;
  width: calc(100% - 2.25rem);
  height: 1.1rem;
  background:
    linear-gradient(var(--accent) 0 0) left / var(--count) 36% no-repeat,
    linear-gradient(90deg, #0000 var(--low), var(--line) 0 var(--high), #0000 0);
  forced-color-adjust: none;
}
</style>
