<!-- One event, where it led, and what it changed in the context. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { FieldWords } from '../../../core/field-words'
import { stateOf } from '../../../core/nesting'
import type { Step } from '../../../table/step'
import { changesBetween, showValue } from '../changes'

const { step, contextOf, words } = defineProps<{
  step: Step
  contextOf: (snapshot: AnyMachineSnapshot) => object
  words: FieldWords
}>()

const details = computed(() => {
  const fields = Object.entries(step.event).filter(([name]) => name !== 'type')
  return fields.length ? `(${showValue(Object.fromEntries(fields), words)})` : ''
})
const changes = computed(() => {
  const { before, snapshot } = step
  const found = before ? changesBetween(contextOf(before), contextOf(snapshot), words) : []
  return found.map(({ path, from, to }) => `${path}: ${from} → ${to}`).join('\n')
})
</script>

<template>
  <span>{{ step.id }}.</span> <b>{{ step.event.type }}</b>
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
