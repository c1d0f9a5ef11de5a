<!-- One event, where it led, and what it changed in the context. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { stateOf } from '../../../core/nesting'
import type { Step } from '../../../table/step'
import { changesBetween, showValue } from '../changes'

const { step, contextOf } = defineProps<{
  step: Step
  contextOf: (snapshot: AnyMachineSnapshot) => object
  isShown: boolean
  isTabStop: boolean
}>()
const emit = defineEmits<{ choose: [step: Step] }>()

const { type, ...payload } = step.event
const details = Object.keys(payload).length ? showValue(payload) : ''
const changes = computed(() => {
  const found = step.before ? changesBetween(contextOf(step.before), contextOf(step.snapshot)) : []
  return found.map(({ path, from, to }) => `${path}: ${from} → ${to}`).join('\n')
})
</script>

<template>
  <div role="listitem">
    <button :aria-current="isShown" :tabindex="isTabStop ? 0 : -1" @click="emit('choose', step)">
      <span>{{ step.id }}.</span> <b>{{ type }}</b>
      <span>{{ ` ${details} → ${stateOf(step.snapshot)} ` }}</span>
      <code class="faint">{{ changes }}</code>
    </button>
  </div>
</template>

<style scoped>
button {
  width: 100%;
  min-height: var(--target);
  padding: 0.35rem 0.4rem;
  border-top: 1px solid var(--line);
  outline-offset: -3px;
  overflow-wrap: anywhere;
  text-align: left;
}

button:hover {
  background: var(--sunken);
}

button[aria-current='true'] {
  border-left: 4px solid var(--accent);
  background: var(--lit);
}

code {
  display: block;
  font-size: 0.75rem;
  white-space: pre-line;
}
</style>
