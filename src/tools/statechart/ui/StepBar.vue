<!-- Where the timeline is far below the table, this keeps the chosen step on screen, and moves to its neighbours. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Step } from '../../../table/step'

const { steps, step } = defineProps<{ steps: readonly Step[]; step: Step }>()
const emit = defineEmits<{ look: [step: Step] }>()
const words = useTemplateRef('words')

const earlier = computed(() => steps.findLast(({ id }) => id < step.id))
const later = computed(() => steps.find(({ id }) => id > step.id))

function go(next: Step | undefined): void {
  if (next) emit('look', next)
  words.value?.scrollTo(0, 0)
}

function focus(): void {
  words.value?.focus({ preventScroll: true })
}
onMounted(focus)
defineExpose({ focus })
</script>

<template>
  <!-- In its place among the panels it would lie under the table. -->
  <Teleport to="body">
    <section
      class="step-bar"
      aria-label="The chosen step"
      @keydown.left.prevent="go(earlier)"
      @keydown.right.prevent="go(later)"
    >
      <button
        class="button"
        aria-label="Earlier step"
        :aria-disabled="!earlier"
        @click="go(earlier)"
      >
        ‹
      </button>
      <p ref="words" aria-live="polite" tabindex="0"><slot /></p>
      <button class="button" aria-label="Later step" :aria-disabled="!later" @click="go(later)">
        ›
      </button>
    </section>
  </Teleport>
</template>

<style scoped>
.step-bar {
  position: fixed;
  z-index: 2;
  inset: auto 0 0;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  height: 3rem;
  padding: 0 0.375rem;
  border-top: 2px solid var(--accent);
  background: var(--lit);
  font-size: 0.8125rem;
  line-height: 1rem;
}

p {
  max-height: 2rem;
  padding: 0 0.25rem;
  overflow: auto;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

.button {
  background: var(--panel);
  font-size: 1.25rem;
}

.button[aria-disabled='true'] {
  opacity: 0.45;
}

:global(html:has(.step-bar)) {
  padding-bottom: 3rem;
  scroll-padding-bottom: 3.25rem;
}
</style>
