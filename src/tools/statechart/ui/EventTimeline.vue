<!-- This visit's events, newest first. Choosing one only changes what is shown, and opens it into any slot. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { FieldWords } from '../../../core/field-words'
import { TIMELINE_LIMIT, type Step } from '../../../table/step'
import TimelineStep from './TimelineStep.vue'

/** Steps are grouped so that the browser can skip a whole group that is out of sight. */
const GROUP = 10

const { steps, past } = defineProps<{
  past: Step | null
  steps: readonly Step[]
  changesOf: (before: object, after: object) => string[]
  words: FieldWords
}>()
const emit = defineEmits<{ look: [step: Step] }>()
const slots = defineSlots<{ default?(): unknown }>()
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

// A step can be chosen from elsewhere. Only the list scrolls to it, so that the page stays where it is.
watch(
  [() => past, list],
  () => {
    const chosen = list.value?.querySelector('.step[aria-current="true"]')?.parentElement
    if (!list.value || !chosen) return
    const [inner, outer] = [chosen.getBoundingClientRect(), list.value.getBoundingClientRect()]
    const [above, below] = [inner.top - outer.top, inner.bottom - outer.bottom]
    list.value.scrollBy(0, Math.min(above, Math.max(below, 0)))
  },
  { flush: 'post' },
)

function move({ key, target }: KeyboardEvent): void {
  const buttons = [...(list.value?.querySelectorAll<HTMLButtonElement>('.step') ?? [])]
  const next =
    buttons[buttons.indexOf(target as HTMLButtonElement) + (key === 'ArrowDown' ? 1 : -1)]
  next?.focus()
  next?.click()
}
</script>

<template>
  <div class="stack">
    <h3>
      Timeline <small class="faint">the latest {{ TIMELINE_LIMIT }} events</small>
    </h3>
    <div
      ref="list"
      class="scrolls"
      role="list"
      aria-label="Timeline"
      @keydown.up.down.prevent="move"
    >
      <div v-for="[key, group] in groups" :key class="group">
        <div v-for="step in group" :key="step.id" role="listitem">
          <TimelineStep
            :step
            :changes-of
            :words
            :is-shown="step === past"
            :is-tab-stop="step === tabStop"
            :is-open="slots.default && !step.isStart ? step === past : undefined"
            @choose="emit('look', $event)"
          />
          <slot v-if="step === past && !step.isStart" />
        </div>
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
