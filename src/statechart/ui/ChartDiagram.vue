<!-- Draws any machine's diagram, and lights where it is, what it just did and what it can do. -->
<script setup lang="ts">
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import { stateOf } from '../../core/nesting'
import { at } from '../../core/result'
import { FONT, METRICS, type Diagram, type Line, type Point } from '../diagram'
import type { Outline } from '../outline'
import StateShape from './StateShape.vue'

const { outline, taken, possible } = defineProps<{
  outline: Outline
  diagram: Diagram
  snapshot: AnyMachineSnapshot
  taken: readonly AnyTransitionDefinition[]
  possible: readonly AnyTransitionDefinition[]
}>()

function marksOf(lines: Line[]): { taken: boolean; possible: boolean } {
  const drawn = lines.flatMap(({ transition = -1 }) => outline.transitions[transition] ?? [])
  return {
    taken: drawn.some(({ definition }) => taken.includes(definition)),
    possible: drawn.some(({ definition }) => possible.includes(definition)),
  }
}

function isRegion(state: number): boolean {
  const { parent } = at(outline.states, state)
  return outline.states.some(({ path, type }) => path === parent && type === 'parallel')
}

function headOf(lines: Line[]): string {
  const marks = marksOf(lines)
  return `url(#head-${marks.taken ? 'taken' : marks.possible ? 'possible' : 'plain'})`
}

/** A line through the points, with its corners rounded. */
function pathThrough(points: Point[]): string {
  const towards = (from: Point, to: Point): string => {
    const share = Math.min(0.5, 6 / (Math.hypot(to.x - from.x, to.y - from.y) || 1))
    return `${from.x + share * (to.x - from.x)} ${from.y + share * (to.y - from.y)}`
  }
  const pieces = points.map((point, index) => {
    const [before, after, here] = [points[index - 1], points[index + 1], `${point.x} ${point.y}`]
    if (!before || !after) return `${before ? 'L' : 'M'}${here}`
    return `L${towards(point, before)}Q${here} ${towards(point, after)}`
  })
  return pieces.join('')
}
</script>

<template>
  <svg
    role="img"
    :aria-label="`Diagram of the ${outline.id} machine, now in ${stateOf(snapshot)}. The chart as text follows.`"
    :viewBox="`0 0 ${diagram.width} ${diagram.height}`"
    :font-family="FONT"
    :font-size="METRICS.text"
    :style="{ '--natural': `${diagram.height}px` }"
  >
    <marker
      v-for="kind in ['plain', 'possible', 'taken']"
      :id="`head-${kind}`"
      :key="kind"
      :class="kind"
      markerUnits="userSpaceOnUse"
      markerWidth="10"
      markerHeight="10"
      refX="8"
      refY="5"
      orient="auto"
    >
      <path fill="currentColor" d="M0 1 9 5 0 9Z" />
    </marker>
    <StateShape
      v-for="shape in diagram.states"
      :key="shape.state"
      :shape
      :state="at(outline.states, shape.state)"
      :is-region="isRegion(shape.state)"
      :is-active="shape.state === 0 || snapshot.matches(at(outline.states, shape.state).path)"
    >
      <text
        v-for="(line, row) in shape.lines"
        :key="row"
        :class="marksOf([line])"
        :x="METRICS.padding"
        :y="METRICS.title + (row + 1) * METRICS.line"
      >
        {{ line.text }}
      </text>
    </StateShape>
    <path
      v-for="({ points, lines }, index) in diagram.arrows"
      :key="index"
      class="arrow"
      :class="marksOf(lines)"
      :d="pathThrough(points)"
      :marker-end="headOf(lines)"
    />
    <g
      v-for="({ label, lines }, index) in diagram.arrows"
      :key="index"
      class="label"
      :transform="`translate(${label.x} ${label.y})`"
    >
      <rect :width="label.width" :height="label.height" rx="4" />
      <text
        v-for="(line, row) in lines"
        :key="row"
        :class="marksOf([line])"
        :x="label.width / 2"
        :y="(row + 1) * METRICS.line - 2"
      >
        {{ line.text }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  /* It fills the window's height where that keeps the text readable, and never grows past life size. */
  max-height: clamp(var(--natural) * 0.78, 100dvh - 10rem, var(--natural) * 1.1);
  color: var(--faint);
  text-rendering: geometricPrecision;
  forced-color-adjust: none;
}

text {
  fill: currentColor;
}

.arrow {
  fill: none;
  stroke: currentColor;
  stroke-width: 1;
}

.possible {
  color: var(--good);
  font-weight: 700;
}

.arrow.possible {
  stroke-width: 2;
}

.taken {
  color: var(--focus);
  text-decoration: underline;
}

.arrow.taken {
  stroke-width: 3;
}

.label rect {
  fill: var(--sunken);
}

.label text {
  text-anchor: middle;
}

@media (forced-colors: active) {
  svg {
    background: var(--sunken);
  }
}
</style>
