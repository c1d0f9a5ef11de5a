<!-- Draws any machine's diagram, and lights what one step did. -->
<script setup lang="ts">
import type { Step } from '../../browser/table-host'
import { METRICS, type Diagram, type Line, type StateBox } from '../../charts/layout'
import type { TransitionOutline } from '../../charts/outline'
import { FONT } from './chart-of'

const { step, possible } = defineProps<{
  name: string
  diagram: Diagram
  step: Step
  possible: readonly TransitionOutline[]
}>()

function marksOf(lines: Line[]): { taken: boolean; possible: boolean } {
  const transitions = lines.flatMap(({ transition }) => transition ?? [])
  return {
    taken: transitions.some(({ definition }) => step.transitions.includes(definition)),
    possible: transitions.some((transition) => possible.includes(transition)),
  }
}

function headOf(lines: Line[]): string {
  const marks = marksOf(lines)
  return `url(#head-${marks.taken ? 'taken' : marks.possible ? 'possible' : 'plain'})`
}

function isCurrent({ state }: StateBox): boolean {
  return step.snapshot.matches(state.name)
}
</script>

<template>
  <svg
    role="img"
    :aria-label="`Diagram of the ${name} machine, now in ${step.snapshot.value}. The chart as text follows.`"
    :viewBox="`0 0 ${diagram.width} ${diagram.height}`"
    :style="{ fontFamily: FONT, '--natural': `${diagram.height}px` }"
  >
    <marker
      v-for="kind in ['plain', 'possible', 'taken']"
      :id="`head-${kind}`"
      :key="kind"
      :class="kind"
      markerUnits="userSpaceOnUse"
      markerWidth="10"
      markerHeight="10"
      refX="9"
      refY="5"
      orient="auto"
    >
      <path class="solid" d="M0 1 10 5 0 9Z" />
    </marker>
    <path
      v-for="{ path, lines } in diagram.arrows"
      :key="path"
      class="arrow"
      :class="marksOf(lines)"
      :d="path"
      :marker-end="headOf(lines)"
    />
    <g v-for="{ x, y } in diagram.starts" :key="`${x} ${y}`" :transform="`translate(${x} ${y})`">
      <circle class="solid" cx="-22" r="5" />
      <path class="arrow" d="M-22 0H0" marker-end="url(#head-plain)" />
    </g>
    <g
      v-for="{ path, label, lines } in diagram.arrows"
      :key="path"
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
    <g
      v-for="box in diagram.states"
      :key="box.state.name"
      class="state"
      :class="{ current: isCurrent(box), passing: box.state.isPassing }"
      :transform="`translate(${box.x} ${box.y})`"
    >
      <rect
        class="body"
        :width="box.width"
        :height="box.height"
        :rx="box.state.isPassing ? 13 : 8"
      />
      <rect
        v-if="isCurrent(box)"
        class="lamp"
        x="1"
        y="1"
        :width="box.width - 2"
        :height="METRICS.title - 2"
        rx="7"
      />
      <text class="name" :x="box.width / 2" y="18">{{ box.state.name }}</text>
      <text
        v-for="(line, row) in box.lines"
        :key="row"
        :class="marksOf([line])"
        :x="METRICS.padding"
        :y="METRICS.title + (row + 1) * METRICS.line"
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
  font-size: 13px;
  text-rendering: geometricPrecision;
  forced-color-adjust: none;
}

text,
.solid {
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

.label text,
.name {
  text-anchor: middle;
}

.body {
  fill: var(--panel);
  stroke: var(--faint);
}

.passing .body {
  stroke-dasharray: 4 3;
}

.name {
  color: var(--ink);
  font-size: 15px;
  font-weight: 700;
}

.current .body {
  stroke: #b8871a;
  stroke-width: 3;
}

.lamp {
  fill: var(--gold);
}

.current .name {
  color: var(--on-gold);
}

@media (forced-colors: active) {
  svg {
    background: var(--sunken);
  }
}
</style>
