<!-- One step of the timeline, as a button that chooses it. -->
<script setup lang="ts">
import type { FieldWords } from '../../../core/field-words'
import type { Step } from '../../../table/step'
import StepWords from './StepWords.vue'

defineProps<{
  step: Step
  changesOf: (before: object, after: object) => string[]
  words: FieldWords
  isShown: boolean
  isTabStop: boolean
  /** Undefined if it does not open in its place. */
  isOpen: boolean | undefined
}>()
const emit = defineEmits<{ choose: [step: Step] }>()
</script>

<template>
  <button
    class="step"
    :aria-current="isShown"
    :aria-expanded="isOpen"
    :tabindex="isTabStop ? 0 : -1"
    @click="emit('choose', step)"
  >
    <!-- An open step lists each change under the action that made it. -->
    <StepWords :step :changes-of="isOpen ? undefined : changesOf" :words />
  </button>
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

button[aria-expanded]::before {
  float: right;
  width: 0.45em;
  height: 0.45em;
  margin: 0.4em 0.15em 0 0.5em;
  border: solid var(--faint);
  border-width: 0 2px 2px 0;
  content: '';
  rotate: -45deg;
}

button[aria-expanded='true']::before {
  rotate: 45deg;
}

button[aria-current='true'] {
  border-left: 4px solid var(--accent);
  background: var(--lit);
}
</style>
