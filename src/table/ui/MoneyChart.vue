<!-- The money after each kept round. A reset breaks the line, and is marked. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney, type Cents } from '../../core/money'
import type { Entry } from '../../core/ledger'
import { counted } from '../../core/wording'

const { history, freshMoney } = defineProps<{ history: readonly Entry[]; freshMoney: Cents }>()

const chart = computed(() => {
  const first = history[0]
  const opening = first ? first.money - first.net : freshMoney
  const resets = history.flatMap(({ reset }, index) => (reset ? [index + 1] : []))
  const amounts = [
    opening,
    ...history.map(({ money }) => money),
    ...(resets.length ? [freshMoney] : []),
  ]
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)]
  const y = (amount: Cents): number => Math.round(980 - (960 * (amount - low)) / (high - low || 1))
  const moves = history.map(
    ({ money, reset }, index) =>
      `L${index + 1} ${y(money)}${reset ? `M${index + 1} ${y(freshMoney)}h0` : ''}`,
  )
  return {
    low,
    high,
    resets: resets.length,
    line: `M0 ${y(opening)}${moves.join('')}`,
    marks: resets.map((x) => `M${x} 0V1000`).join(''),
  }
})
</script>

<template>
  <figure>
    <div class="scale faint" aria-hidden="true">
      <span>{{ formatMoney(chart.high) }}</span>
      <span>{{ formatMoney(chart.low) }}</span>
    </div>
    <svg
      role="img"
      :aria-label="`Your money ranged from ${formatMoney(chart.low)} to ${formatMoney(chart.high)}.`"
      :viewBox="`0 0 ${history.length} 1000`"
      preserveAspectRatio="none"
    >
      <path class="marks" :d="chart.marks" />
      <path :d="chart.line" />
    </svg>
    <figcaption class="faint">
      Money over {{ counted(history.length, 'round') }}.
      {{ chart.resets ? 'A dashed line is fresh money from a reset.' : '' }}
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.25rem 0.5rem;
  font-size: 0.75rem;
}

.scale {
  display: grid;
  align-content: space-between;
  text-align: right;
}

svg {
  width: 100%;
  height: 7rem;
  padding: 6px;
  overflow: visible;
  border-radius: 8px;
  background: var(--sunken);
  color: var(--accent);
  forced-color-adjust: auto;
}

path {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: bevel;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.marks {
  stroke-dasharray: 3 4;
  stroke-width: 1;
}

figcaption {
  grid-column: 2;
}
</style>
