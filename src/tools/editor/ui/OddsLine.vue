<!-- An edited chart's exact chance and return, each beside the standard game's; or why it has none. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../../core/result'
import type { Odds } from '../../../explorer/analysis'
import { standardOdds } from '../../../games/standard.build'
import { percent } from '../../../ui/figures'

const { id, odds } = defineProps<{
  id: string
  odds: Result<Odds>
  /** Whether its figures carry the page's public names, which only one line on a page may. */
  isNamed: boolean
}>()

const dollars = (amount: number): string => `$${amount.toFixed(4)}`
const rows = computed(() => {
  const usual = standardOdds[id]
  if (!odds.ok) return []
  const [yours, standard] = [odds.value, usual?.ok ? usual.value : undefined]
  return [
    {
      name: 'chance',
      label: 'You win',
      figure: percent(yours.chance),
      usual: standard && percent(standard.chance),
    },
    {
      name: 'return',
      label: '$1 returns',
      figure: dollars(yours.returns),
      usual: standard && dollars(standard.returns),
    },
  ]
})
</script>

<template>
  <span v-if="odds.ok" class="odds">
    <span v-for="{ name, label, figure, usual } in rows" :key="name">
      <span>{{ label }}</span>
      <b :data-testid="isNamed ? `chart-${name}` : undefined">{{ figure }}</b>
      <span v-if="usual" class="usual">{{ `(standard ${usual}) ` }}</span>
    </span>
  </span>
  <span v-else class="odds">{{ `No exact odds. ${odds.problem}` }}</span>
</template>

<style scoped>
.odds {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.75em;
  font-variant-numeric: tabular-nums;
}

.usual {
  font-weight: 400;
}
</style>
