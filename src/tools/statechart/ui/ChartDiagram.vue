<!-- Draws any machine's diagram, and lights where it is, what it just did and what it can do. -->
<script setup lang="ts">
import { computed } from 'vue'
import { stateOf } from '../../../core/nesting'
import { at } from '../../../core/result'
import { transitionsOn } from '../availability'
import { FONT, METRICS, type Diagram, type Line } from '../diagram'
import { outlineOf, type TransitionOutline } from '../outline'
import { boxesOf, linesIn, type Selected } from '../parts'
import { isRegion, pathThrough } from '../strokes'
import DiagramParts from './DiagramParts.vue'
import type { Moment } from './moves'
import StateShape from './StateShape.vue'

const { moment, diagram, types } = defineProps<{
  moment: Moment
  /** The layout to draw. Neither it nor the moment's machine may change. */
  diagram: Diagram
  /** The events that are possible. */
  types: ReadonlySet<string>
  isReadOnly?: boolean
  selected?: Selected
}>()
const emit = defineEmits<{ press: [transition: TransitionOutline]; select: [part: Selected] }>()

const outline = outlineOf(moment.snapshot.machine)
const lines = linesIn(diagram)
// Every branch of a possible event stands out alike, so that none is foretold.
const possible = computed(() =>
  [...(moment.lighting ? [] : types)]
    .flatMap((type) => transitionsOn(outline, moment.snapshot, type))
    .map(({ definition }) => definition),
)

interface Marks {
  taken: boolean
  possible: boolean
  rejected: boolean
}

function hasAny(some: Line[], definitions: readonly unknown[] = []): boolean {
  return some.some(
    ({ transition }) =>
      transition !== undefined &&
      definitions.includes(at(outline.transitions, transition).definition),
  )
}

function marksOf(some: Line[]): Marks {
  return {
    taken: hasAny(some, (moment.lighting ?? moment).taken),
    possible: hasAny(some, possible.value),
    rejected: hasAny(some, moment.lighting?.rejected),
  }
}

const states = computed(() =>
  diagram.states.map((shape) => {
    const { lighting, snapshot } = moment
    const state = at(outline.states, shape.state)
    return {
      shape,
      state,
      isRegion: isRegion(outline, state),
      isActive: lighting?.active.has(state.path) ?? (!state.path || snapshot.matches(state.path)),
      wasVisited: lighting?.visited.has(state.path) ?? false,
    }
  }),
)
const spotlight = computed(() => boxesOf(outline, diagram, moment.lighting?.spotlight))

const paths = diagram.arrows.map(({ points }) => pathThrough(points))
const markedArrows = computed(() => diagram.arrows.map((arrow) => marksOf(arrow.lines)))
const markedLines = computed(() =>
  lines.map((line) => {
    const marks = marksOf([line])
    return { line, marks, isPill: marks.possible && !line.isRunOn }
  }),
)

function isEvent({ transition, isRunOn }: Line, place: number): boolean {
  return place === 0 && !isRunOn && transition !== undefined
}
</script>

<template>
  <svg
    role="group"
    :aria-label="`Parts of the ${outline.id} machine. The arrow keys move among them.`"
    :class="{ past: isReadOnly }"
    :viewBox="`0 0 ${diagram.width} ${diagram.height}`"
    :font-family="FONT"
    :font-size="METRICS.text"
    :style="{ '--width': `${diagram.width}px`, '--height': `${diagram.height}px` }"
  >
    <g
      role="img"
      :aria-label="`Diagram of the ${outline.id} machine, now in ${stateOf(moment.snapshot)}.`"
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
      <StateShape v-for="one in states" :key="one.shape.state" v-bind="one" />
      <path
        v-for="(marks, index) in markedArrows"
        :key="index"
        class="arrow"
        :class="marks"
        :d="paths[index]"
        :marker-end="`url(#head-${marks.taken ? 'taken' : marks.possible ? 'possible' : 'plain'})`"
      />
      <g v-once>
        <rect
          v-for="({ label }, index) in diagram.arrows"
          :key="index"
          class="label"
          v-bind="label"
          rx="4"
        />
      </g>
      <g
        v-for="({ line, marks, isPill }, index) in markedLines"
        :key="index"
        v-memo="[marks.taken, marks.possible, marks.rejected]"
        :transform="`translate(${line.x} ${line.y})`"
      >
        <rect
          v-if="marks.taken"
          class="highlight"
          x="-2"
          :width="line.width + 4"
          :height="METRICS.line"
          rx="3"
        />
        <rect
          v-if="isPill"
          class="pill"
          y="1"
          :width="line.words[0]?.width"
          :height="METRICS.line - 2"
          rx="8"
        />
        <text :class="marks" :y="METRICS.line - 5">
          <tspan
            v-for="({ text, x, width }, place) in line.words"
            :key="place"
            :class="{ first: isEvent(line, place) }"
            :x="!isEvent(line, place) ? x : isPill ? width / 2 : width - 2"
          >
            {{ place ? ` ${text}` : text }}
          </tspan>
        </text>
      </g>
      <rect v-for="(box, index) in spotlight" :key="index" class="spotlight" v-bind="box" rx="8" />
    </g>
    <DiagramParts
      :outline
      :diagram
      :snapshot="moment.snapshot"
      :pressable="isReadOnly ? [] : possible"
      :selected
      @press="emit('press', $event)"
      @select="emit('select', $event)"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: calc(var(--width) * var(--scale));
  height: calc(var(--height) * var(--scale));
  margin: auto;
  color: var(--faint);
  text-rendering: geometricPrecision;
  forced-color-adjust: none;
}

svg + svg {
  margin-top: 0;
  box-shadow: -1px 0 var(--line);
}

text {
  fill: currentColor;
}

/* Its slot has room for a pill, and without one it keeps close to the words that follow. */
.first {
  text-anchor: end;
}

.arrow {
  fill: none;
  stroke: currentColor;
  stroke-width: 1;
}

.label {
  fill: var(--sunken);
}

.possible {
  color: var(--good);
}

.arrow.possible {
  stroke-width: 2;
}

.pill {
  fill: var(--good);
}

.possible .first {
  text-anchor: middle;
  fill: var(--panel);
  font-weight: 700;
}

/* The past cannot be played, so its events do not look like buttons. */
.past .pill {
  fill: none;
}

.past .possible .first {
  fill: var(--good);
}

.taken {
  color: var(--taken);
}

text.taken {
  color: var(--ink);
}

.arrow.taken {
  stroke-width: 3;
}

text.rejected {
  color: var(--bad);
  text-decoration: line-through;
}

.spotlight {
  fill: none;
  stroke: var(--focus);
  stroke-width: 3;
}

.highlight {
  fill: var(--taken-wash);
}

@media (forced-colors: active) {
  svg {
    background: var(--sunken);
  }
}
</style>
