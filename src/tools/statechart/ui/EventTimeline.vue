<!-- This visit's events, newest first. Choosing one only changes what is shown. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { TIMELINE_LIMIT, type Step } from '../../../table/step'
import TimelineStep from './TimelineStep.vue'

/** Steps are grouped so that the browser can skip a whole group that is out of sight. */
const GROUP = 10

const { steps, past } = defineProps<{
  past: Step | null
  steps: readonly Step[]
  contextOf: (snapshot: AnyMachineSnapshot) => object
}>()
const emit = defineEmits<{ look: [step: Step] }>()
const list = useTemplateRef('list')

const groups = computed(() => {
  const byKey = new Map<number, Step[]>()
  for (const step of steps.toReversed()) {
    const key = Math.floor(step.id / GROUP)
    if (!byKey.get(key)?.push(step)) byKey.set(key, [step])
  }
  return byKey
})
/** The list is one tab stop, and the arrow keys move within it. */
const tabStop = computed(() => (past && steps.includes(past) ? past : steps.at(-1)))

function move({ key, target }: KeyboardEvent): void {
  const buttons = [...(list.value?.querySelectorAll('button') ?? [])]
  const next =
    buttons[buttons.indexOf(target as HTMLButtonElement) + (key === 'ArrowDown' ? 1 : -1)]
  next?.focus()
  next?.click()
}
</script>

<template>
  <div class="stack">
    <h3>
      Timeline <small class="faint">the latest {{ TIMELINE_LIMIT }} events; money in cents</small>
    </h3>
    <div
      ref="list"
      class="scrolls"
      role="list"
      aria-label="Timeline"
      @keydown.up.down.prevent="move"
    >
      <div v-for="[key, group] in groups" :key class="group">
        <TimelineStep
          v-for="step in group"
          :key="step.id"
          :step
          :context-of
          :is-shown="step === past"
          :is-tab-stop="step === tabStop"
          @choose="emit('look', $event)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
small {
  font-size: 0.75rem;
  font-weight: 400;
}

.stack {
  grid-template-rows: auto var(--list-height, 20rem);
  gap: 0.25rem;
}

.scrolls {
  contain: strict;
}

.group + .group {
  contain-intrinsic-size: auto 50rem;
  content-visibility: auto;
}
</style>
