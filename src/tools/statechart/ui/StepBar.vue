<!-- Where the timeline is far below the table, this keeps the chosen step on screen, moves to its neighbours, and opens into its explanation. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Step } from '../../../table/step'

const { steps, step } = defineProps<{ steps: readonly Step[]; step: Step }>()
const emit = defineEmits<{ look: [step: Step] }>()
const isOpen = defineModel<boolean>('open', { required: true })
const bar = useTemplateRef('bar')
const words = useTemplateRef('words')

const earlier = computed(() => steps.findLast(({ id }) => id < step.id))
const later = computed(() => steps.find(({ id }) => id > step.id))

function go(next: Step | undefined): void {
  // The explanation is about to be replaced, and would take the focus with it.
  if (document.activeElement?.closest('.sheet')) focus()
  if (next) emit('look', next)
  words.value?.scrollTo(0, 0)
}

function focus(): void {
  words.value?.focus({ preventScroll: true })
}

function close(): void {
  isOpen.value = false
  focus()
}

// As a popover it lies over the table, and not under it with the other panels.
onMounted(() => {
  bar.value?.showPopover()
  focus()
})
defineExpose({ focus })
</script>

<template>
  <section
    ref="bar"
    popover="manual"
    class="step-bar"
    :class="{ open: isOpen }"
    aria-label="The chosen step"
    @keydown.left.prevent="go(earlier)"
    @keydown.right.prevent="go(later)"
    @keydown.esc="close"
  >
    <button class="button" aria-label="Earlier step" :aria-disabled="!earlier" @click="go(earlier)">
      ‹
    </button>
    <p ref="words" aria-live="polite" tabindex="0"><slot /></p>
    <button class="button" aria-label="Later step" :aria-disabled="!later" @click="go(later)">
      ›
    </button>
    <button class="button why" :aria-expanded="isOpen" @click="isOpen = !isOpen">Why?</button>
    <div v-if="isOpen" :key="step.id" class="sheet">
      <p v-if="step.isStart">The game started here, so there is no event to explain.</p>
      <slot v-else name="explanation" />
    </div>
  </section>
</template>

<style scoped>
.step-bar {
  position: fixed;
  inset: auto 0 0;
  display: grid;
  grid-template: calc(3rem - 2px) minmax(0, 1fr) / auto minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 0 0.25rem;
  width: auto;
  height: var(--step-bar);
  margin: 0;
  padding: 0 0.25rem;
  overflow: visible;
  border: 0;
  border-top: 2px solid var(--accent);
  background: var(--lit);
  color: inherit;
  font-size: 0.8125rem;
  line-height: 1rem;
}

.step-bar > p {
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

.why {
  padding: 0 0.375rem;
  font-size: 0.8125rem;
}

.why[aria-expanded='true'] {
  background: var(--taken-wash);
}

.sheet {
  grid-column: 1 / -1;
  align-self: stretch;
  margin: 0 -0.25rem;
  overflow: auto;
  overscroll-behavior: contain;
  background: var(--panel);
}

.sheet > p {
  padding: 0.75rem;
}

/* The way back to live lies over the top of the page, and this bar over its foot. */
:global(html:has(.step-bar)) {
  --step-bar: 3rem;

  padding-bottom: var(--step-bar);
  scroll-padding-bottom: calc(var(--step-bar) + 0.25rem);
}

:global(html:has(.step-bar.open)) {
  --step-bar: 52dvh;

  scroll-padding-top: 3rem;
}

/* A phone on its side has no height to share, so the explanation stands beside the diagram. */
@media (max-height: 480px) and (min-width: 560px) {
  .open {
    inset: var(--target) 0 0 auto;
    width: 19rem;
    height: auto;
    border-left: 2px solid var(--accent);
  }

  :global(html:has(.step-bar.open)) {
    --step-bar: 0px;

    padding-right: 19rem;
  }
}
</style>
