<!-- What a game that has just ended came to. It covers the table's area `--cover`, which is of no more use. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Ledger } from '../../core/ledger'
import { formatCount, formatMoney } from '../../core/money'
import type { Game } from '../../games/game'
import { summaryOf } from '../summary'

const { game, ledger } = defineProps<{ game: Game; ledger: Ledger }>()

const figures = computed((): [label: string, text: string][] => {
  const { rounds, count, isAtLeast, peak } = summaryOf(ledger)
  if (!count) return []
  return [
    ['Rounds', formatCount(count) + (isAtLeast ? '+' : '')],
    [count > rounds.length || isAtLeast ? 'Recent peak' : 'Peak', formatMoney(peak)],
    game.highlight(rounds),
  ]
})
</script>

<template>
  <section class="game-over" aria-label="Game over">
    <h2>Game over</h2>
    <dl v-if="figures.length">
      <div v-for="[label, text] in figures" :key="label">
        <dt class="caption">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.game-over {
  z-index: 1;
  display: flex;
  grid-area: var(--cover);
  flex-wrap: wrap;
  place-content: center space-evenly;
  align-items: center;
  gap: 2px 1rem;
  padding: 4px 0.5rem;
  border: 3px double #fff9;
  border-radius: 12px;
  animation: fall 0.3s ease-out;
  background: #0b0d0c;
  text-align: center;
}

h2 {
  min-width: 14ch;
  font-size: 1.375rem;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

@keyframes fall {
  from {
    scale: 1 0;
  }
}

dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 1.5rem;
}

dt {
  color: #cfd3d1;
}

dd {
  color: var(--gold);
  font: 700 1.0625rem/1.2 var(--serif);
  font-variant-numeric: lining-nums;
  white-space: nowrap;
}
</style>
