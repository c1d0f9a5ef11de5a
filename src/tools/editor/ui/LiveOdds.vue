<!-- The odds of the text in an editor, as far as that has been worked out. -->
<script setup lang="ts">
import { oddsIn } from '../../../explorer/analysis'
import OddsLine from './OddsLine.vue'
import type { Following } from './use-playable'

const { following } = defineProps<{ id: string; following: Following; isNamed: boolean }>()
const { latest, isStale } = following
</script>

<template>
  <p role="group" aria-label="Exact odds" :aria-busy="isStale">
    <OddsLine v-if="latest?.ok" :id :odds="oddsIn(latest.value.analysis)" :is-named />
    <span v-else class="faint">{{
      latest ? `No odds yet. ${latest.problem}` : 'Working out the odds…'
    }}</span>
  </p>
</template>

<style scoped>
/* Two lines high whatever it says, so that typing never moves the page. */
p {
  display: grid;
  align-content: start;
  height: 2lh;
  overflow: hidden;
  font-size: 0.875rem;
}

[aria-busy='true'] {
  color: var(--faint);
}
</style>
