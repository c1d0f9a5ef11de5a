<!-- The odds of the text in the editor, worked out in a worker whenever typing pauses. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { fail, type Result } from '../../../core/result'
import type { Odds } from '../../../explorer/analysis'
import OddsLine from './OddsLine.vue'
import { oddsFor } from './workers'

const PAUSE_MS = 300

const { id, text } = defineProps<{ id: string; text: string; isNamed: boolean }>()
const odds = shallowRef<Result<Result<Odds>>>()
const isStale = shallowRef(true)

watch(
  () => text,
  (now, _, onCleanup) => {
    const wanted = new AbortController()
    isStale.value = true
    const timer = setTimeout(async () => {
      const found = await oddsFor(id, now, wanted.signal).catch(() =>
        fail('They could not be worked out.'),
      )
      if (wanted.signal.aborted) return
      odds.value = found
      isStale.value = false
    }, PAUSE_MS)
    onCleanup(() => (clearTimeout(timer), wanted.abort()))
  },
  { immediate: true },
)
</script>

<template>
  <p role="group" aria-label="Exact odds" :aria-busy="isStale">
    <OddsLine v-if="odds?.ok" :id :odds="odds.value" :is-named />
    <span v-else class="faint">{{
      odds ? `No odds yet. ${odds.problem}` : 'Working out the odds…'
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
