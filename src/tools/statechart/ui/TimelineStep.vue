<!-- One step of the timeline, as a button that chooses it. -->
<script setup lang="ts">
import type { AnyMachineSnapshot } from 'xstate'
import type { FieldWords } from '../../../core/field-words'
import type { Step } from '../../../table/step'
import StepWords from './StepWords.vue'

defineProps<{
  step: Step
  contextOf: (snapshot: AnyMachineSnapshot) => object
  words: FieldWords
  isShown: boolean
  isTabStop: boolean
}>()
const emit = defineEmits<{ choose: [step: Step] }>()
</script>

<template>
  <div role="listitem">
    <button :aria-current="isShown" :tabindex="isTabStop ? 0 : -1" @click="emit('choose', step)">
      <StepWords :step :context-of :words />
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
</style>
