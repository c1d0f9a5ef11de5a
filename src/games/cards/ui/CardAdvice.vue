<!-- Each legal move's exact chance of winning, the best marked, and why. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Knowledge } from '../odds'
import type { Plan } from '../plan'
import { adviseOn } from '../solver'
import { percent } from '../../../ui/figures'
import { choiceName, reasonFor } from './advice-wording'

const { knowledge, plan } = defineProps<{
  /** Null between rounds. The status is there even then, or its first words would not be announced. */
  knowledge: Knowledge | null
  plan?: Plan
}>()
const options = computed(() => (knowledge ? adviseOn(plan, knowledge) : []))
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
    {{ knowledge && reasonFor(knowledge, options) }}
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
