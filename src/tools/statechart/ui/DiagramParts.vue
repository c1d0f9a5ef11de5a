<!-- The clear buttons that lie over a diagram's events, states, guards and actions. -->
<script setup lang="ts">
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import type { Diagram } from '../diagram'
import type { Outline, TransitionOutline } from '../outline'
import { partsOf, type Part, type Selected } from '../parts'

const { outline, diagram, snapshot, pressable, selected } = defineProps<{
  outline: Outline
  diagram: Diagram
  snapshot: AnyMachineSnapshot
  pressable: readonly AnyTransitionDefinition[]
  selected?: Selected
}>()
const emit = defineEmits<{ press: [transition: TransitionOutline]; select: [part: Selected] }>()

const parts = partsOf(outline, diagram)
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

const isOn = ({ transition }: Part): boolean =>
  pressable.some((one) => one === transition?.definition)
const isSelected = ({ kind, name }: Part): boolean =>
  kind === selected?.kind && name === selected.name

/** Tab stops at the states that the machine is in, and at each event that it can take. */
function isTabStop(part: Part): boolean {
  return part.kind === 'event'
    ? isOn(part)
    : part.kind === 'state' && part.name !== '' && snapshot.matches(part.name)
}

function activate(part: Part): void {
  if (part.kind !== 'event') emit('select', { kind: part.kind, name: part.name })
  else if (part.transition && isOn(part)) emit('press', part.transition)
}

function onKey(event: KeyboardEvent, part: Part): void {
  const move = MOVES[event.key]
  if (!move && event.key !== 'Enter' && event.key !== ' ') return
  event.preventDefault()
  if (!move) return event.repeat ? undefined : activate(part)
  const next = (event.target as Element)[move > 0 ? 'nextElementSibling' : 'previousElementSibling']
  if (next instanceof SVGElement) next.focus()
}
</script>

<template>
  <g>
    <rect
      v-for="(part, index) in parts"
      :key="index"
      v-bind="part.box"
      rx="7"
      role="button"
      :class="{ selected: isSelected(part) }"
      :aria-label="part.label"
      :data-event="part.kind === 'event' ? part.name : undefined"
      :aria-disabled="(part.kind === 'event' && !isOn(part)) || undefined"
      :tabindex="isTabStop(part) ? 0 : -1"
      @click="activate(part)"
      @keydown="onKey($event, part)"
    />
  </g>
</template>

<style scoped>
rect {
  outline: none;
  fill: transparent;
  stroke-width: 2;
  cursor: pointer;
}

rect[aria-disabled] {
  cursor: not-allowed;
}

@media (hover: hover) {
  rect:not([aria-disabled]):hover {
    stroke: var(--faint);
  }
}

.selected {
  stroke: var(--ink);
}

rect:focus-visible,
rect:not([aria-disabled]):focus-visible {
  stroke: var(--focus);
  stroke-width: 3.5;
}
</style>
