<!-- This visit's events, newest first. Choosing one only changes what is shown. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { TIMELINE_LIMIT, type Step } from '../../browser/table-host'
import TimelineStep from './TimelineStep.vue'

const { steps, past } = defineProps<{
  past: Step | null
  steps: readonly Step[]
  contextOf: (snapshot: AnyMachineSnapshot) => object
}>()
const emit = defineEmits<{ look: [step: Step] }>()

const newestFirst = computed(() => steps.toReversed())
/** The list is one tab stop, and the arrow keys move within it. */
const tabStop = computed(() => (past && steps.includes(past) ? past : steps.at(-1)))

function choose(step: Step): void {
  emit('look', step)
}

function move(event: KeyboardEvent): void {
  const item = (event.target as HTMLElement).closest('li')
  const next = event.key === 'ArrowDown' ? item?.nextElementSibling : item?.previousElementSibling
  next?.querySelector('button')?.focus()
  next?.querySelector('button')?.click()
}
</script>

<template>
  <div class="stack">
    <h3>
      Timeline <small class="faint">the latest {{ TIMELINE_LIMIT }} events; money in cents</small>
    </h3>
    <ol class="scrolls" aria-label="Timeline" @keydown.up.down.prevent="move">
      <TimelineStep
        v-for="step in newestFirst"
        :key="step.id"
        :step
        :context-of
        :is-shown="step === past"
        :is-tab-stop="step === tabStop"
        @choose="choose"
      />
    </ol>
  </div>
</template>

<style scoped>
small {
  font-size: 0.75rem;
  font-weight: 400;
}

ol {
  height: 20rem;
  padding: 0;
  contain: strict;
  list-style: none;
}
</style>
