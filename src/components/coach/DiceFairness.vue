<!-- The player's own totals, against what fair dice would give. -->
<script setup lang="ts">
import { computed } from 'vue'
import { tallyRolls } from '../../analysis/fairness'
import type { Dice } from '../../rules/dice'
import { formatCount } from '../../rules/money'
import { useAfterPaint } from '../common/use-after-paint'

const props = defineProps<{ rolls: readonly Dice[] }>()
const counted = useAfterPaint(() => props.rolls)

const tallies = computed(() =>
  tallyRolls(counted.value).map((tally) => ({
    ...tally,
    isUnusual: tally.count < tally.low || tally.count > tally.high,
  })),
)
const scale = computed(
  () => 100 / Math.max(1, ...tallies.value.flatMap(({ count, high }) => [count, high])),
)
const unusual = computed(() => tallies.value.filter(({ isUnusual }) => isUnusual).length)
</script>

<template>
  <h3>Are the dice fair?</h3>
  <p v-if="!counted.length" class="faint">Roll, and your totals will be counted here.</p>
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
            <span class="track" aria-hidden="true">
              <i
                :style="{
                  transform: `translateX(${low * scale}%) scaleX(${((high - low) * scale) / 100})`,
                }"
              />
              <b :style="{ transform: `scaleX(${(count * scale) / 100})` }" />
            </span>
            {{ isUnusual ? '*' : '' }}{{ count }}
          </td>
          <td>{{ expected.toFixed(1) }}</td>
          <td>{{ low }}–{{ high }}</td>
        </tr>
      </tbody>
    </table>
    <p class="faint">
      Of the {{ formatCount(counted.length) }} rolled in the rounds kept. Fair dice keep each total
      in its shaded range at least 19 times in 20, so one outside it (*) is common. You have
      {{ unusual || 'none' }} outside.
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
  position: relative;
  float: left;
  width: calc(100% - 2.25rem);
  height: 1.1rem;
  forced-color-adjust: none;
}

.track > * {
  position: absolute;
  inset: 0;
  background: var(--line);
  transform-origin: left;
}

.track b {
  inset: 32% 0;
  background: var(--accent);
}
</style>
