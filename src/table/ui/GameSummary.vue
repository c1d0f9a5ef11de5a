<!-- What a game that has just ended came to. It covers the table's area `--cover`, which is of no more use. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { TableActor } from '../../../machines/table'
import { formatCount, formatMoney } from '../../core/money'
import type { Extras, Game } from '../../games/game'
import { loadExtras } from '../../games/load-extras'
import LazyPart from '../../ui/LazyPart.vue'
import { summaryOf } from '../summary'

const { table } = defineProps<{ game: Game; table: TableActor }>()
const ledger = useSelector(table, ({ context }) => (context.past ?? context).ledger)
const summary = computed(() => summaryOf(ledger.value))

function figures({ highlight }: Extras): [label: string, text: string][] {
  const { rounds, count, isAtLeast, peak } = summary.value
  return [
    ['Rounds', formatCount(count) + (isAtLeast ? '+' : '')],
    [count > rounds.length || isAtLeast ? 'Recent peak' : 'Peak', formatMoney(peak)],
    highlight(rounds),
  ]
}
</script>

<template>
  <section class="game-over" aria-label="Game over">
    <h2>Game over</h2>
    <LazyPart
      v-if="summary.count"
      v-slot="{ part }"
      name="The summary"
      :load="() => loadExtras(game)"
    >
      <dl>
        <div v-for="[label, text] in figures(part)" :key="label">
          <dt class="caption">{{ label }}</dt>
          <dd>{{ text }}</dd>
        </div>
      </dl>
    </LazyPart>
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
