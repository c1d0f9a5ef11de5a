<!-- What a game that has just ended came to. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { TableActor } from '../../../machines/table'
import { formatCount, formatMoney } from '../../core/money'
import type { Extras, Game } from '../../games/game'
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
  <LazyPart v-if="summary.count" v-slot="{ part }" name="The summary" :load="game.loadExtras">
    <dl>
      <div v-for="[label, text] in figures(part)" :key="label">
        <dt class="caption">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
  </LazyPart>
</template>

<style scoped>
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
