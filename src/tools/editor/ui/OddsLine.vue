<!-- An edited chart's exact chance and return, each beside the standard game's; or why it has none. -->
<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '../../../ui/figures'
import type { Comparison } from '../review'

const { odds } = defineProps<{
  odds: Comparison | null
  /** Whether its figures carry the page's public names, which only one line on a page may. */
  isNamed: boolean
}>()

const dollars = (amount: number): string => `$${amount.toFixed(4)}`
const rows = computed(() => {
  if (!odds?.yours.ok || !odds.standard.ok) return []
  const [yours, standard] = [odds.yours.value, odds.standard.value]
  return [
    {
      name: 'chance',
      label: 'You win',
      figure: percent(yours.chance),
      usual: percent(standard.chance),
    },
    {
      name: 'return',
      label: '$1 returns',
      figure: dollars(yours.returns),
      usual: dollars(standard.returns),
    },
  ]
})
const why = computed(() =>
  odds?.yours.ok === false ? odds.yours.problem : 'Each bet has a price of its own.',
)
</script>

<template>
  <span v-if="rows.length" class="odds">
    <span v-for="{ name, label, figure, usual } in rows" :key="name">
      <span>{{ label }}</span>
      <b :data-testid="isNamed ? `chart-${name}` : undefined">{{ figure }}</b>
      <span class="usual">{{ `(standard ${usual}) ` }}</span>
    </span>
  </span>
  <span v-else class="odds">{{ `No exact odds. ${why}` }}</span>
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
