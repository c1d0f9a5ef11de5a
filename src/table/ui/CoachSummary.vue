<!-- Accuracy, and the kept rounds' winnings split into what was expected and what was luck. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatCount, formatGain, formatMoney } from '../../core/money'
import type { Round } from '../../core/round'
import type { Review } from '../../core/review'

const { history, reviews } = defineProps<{
  history: readonly Round[]
  reviews: readonly Review[]
}>()

const sums = computed(() => {
  const sum = (key: keyof Review): number =>
    reviews.reduce((total, review) => total + review[key], 0)
  const expected = Math.round(sum('expected'))
  const net = history.reduce((total, round) => total + round.net, 0)
  return {
    decisions: sum('decisions'),
    best: sum('bestMoves'),
    cost: sum('cost'),
    expected,
    luck: net - expected,
  }
})
</script>

<template>
  <dl class="figures">
    <div v-if="sums.decisions">
      <dt>Accuracy</dt>
      <dd>{{ ((100 * sums.best) / sums.decisions).toFixed(1) }}%</dd>
    </div>
    <div>
      <dt>Expected</dt>
      <dd>{{ formatGain(sums.expected) }}</dd>
    </div>
    <div>
      <dt>Luck</dt>
      <dd>{{ formatGain(sums.luck) }}</dd>
    </div>
  </dl>
  <p class="faint">
    Over the rounds kept. Expected is their worth after the moves you made, and luck is the rest.
    <span v-if="sums.decisions">
      {{ formatCount(sums.best) }} of {{ formatCount(sums.decisions) }} decisions were a best move.
    </span>
    <span v-if="sums.cost">Misplays gave up {{ formatMoney(sums.cost) }}.</span>
  </p>
</template>
