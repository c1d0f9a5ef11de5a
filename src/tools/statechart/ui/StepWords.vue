<!-- One event, where it led, and what it changed in the context. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { FieldWords } from '../../../core/field-words'
import { stateOf } from '../../../core/nesting'
import type { Step } from '../../../table/step'
import { showValue } from '../changes'
import { eventWords, outlineOf } from '../outline'

const { step, changesOf, words } = defineProps<{
  step: Step
  /** What differs between two contexts, without anything that is hidden. Without it, no change is listed. */
  changesOf?: (before: object, after: object) => string[]
  words: FieldWords
}>()

const details = computed(() => {
  const fields = Object.entries(step.event).filter(([name]) => name !== 'type')
  return fields.length ? `(${showValue(Object.fromEntries(fields), words)})` : ''
})
const changes = computed(
  () => step.before && changesOf?.(step.before.context, step.snapshot.context).join('\n'),
)
</script>

<template>
  <span>{{ step.id }}.</span>
  <b>{{ eventWords(outlineOf(step.snapshot.machine), step.event.type) }}</b>
  <span>{{ details }} → {{ stateOf(step.snapshot) }}</span>
  <span class="changes faint">{{ changes }}</span>
</template>

<style scoped>
.changes {
  display: block;
  columns: 16rem;
  font-size: 0.75rem;
  white-space: pre-line;
}
</style>
