<!-- Each legal move's exact chance of winning, the best marked, and why. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Knowledge } from '../odds'
import type { DecisionPoint } from '../read-plans'
import { adviseOn } from '../solver'
import { percent } from '../../../ui/figures'
import { choiceName, reasonFor } from './advice-wording'

const { knowledge, turn } = defineProps<{
  /** Null between rounds. The status is there even then, or its first words would not be announced. */
  knowledge: Knowledge | null
  /** Left out for the standard game. */
  turn?: DecisionPoint
}>()
/** Where a chart has several ways to replace one card, the best of them stands for all. */
const options = computed(() =>
  (knowledge ? adviseOn(turn?.plan, knowledge) : [])
    .map((option, index) => ({ ...option, way: turn?.ways[index]?.way }))
    .filter(
      (option, _, all) =>
        option ===
        all
          .filter(({ choice }) => choice === option.choice)
          .sort((a, b) => b.returns - a.returns)[0],
    ),
)
/** How to make each move that is not just its own button. */
const ways = computed(() =>
  options.value.flatMap(({ choice, way }) => {
    const usual = choice === 'stand' ? 'Result' : `Replace Card ${choice}`
    return way && way !== usual ? `${choiceName(choice)} means: ${way}.` : []
  }),
)
</script>

<template>
  <ul v-if="knowledge" aria-label="Chance of winning after each move">
    <li
      v-for="{ choice, chance, isBest } in options"
      :key="choice"
      data-testid="advice"
      :data-move="choice === 'stand' ? choice : `replace-${choice}`"
      :class="{ best: isBest }"
      :style="{ gridColumn: choice === 'stand' ? 1 : choice + 1 }"
    >
      <span>{{ choiceName(choice) }}</span> <b data-testid="chance">{{ percent(chance) }}</b>
      <span class="caption">{{ isBest ? '★ Best' : '' }}</span>
    </li>
  </ul>
  <p role="status" :class="{ 'sr-only': !knowledge }">
    {{ knowledge && [reasonFor(knowledge, options), ...ways].join(' ') }}
  </p>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
  padding: 0;
}

li {
  display: grid;
  grid-template-rows: auto auto 1rem;
  padding: 0.25rem 0 0.125rem;
  border-radius: 10px;
  background: var(--sunken);
  font-size: 0.75rem;
  line-height: 1.3;
  text-align: center;
}

b {
  font-size: 0.9375rem;
  font-variant-numeric: tabular-nums;
}

.best {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
  background: var(--lit);
}
</style>
