<!-- One state of a diagram. A parent's card hangs from its frame. -->
<script setup lang="ts">
import { METRICS, type StateShape } from '../diagram'
import type { StateOutline } from '../outline'
import { radiusOf } from '../strokes'

const { shape, state } = defineProps<{
  shape: StateShape
  state: StateOutline
  /** Whether the state is one of the regions of a parallel state. */
  isRegion: boolean
  isActive: boolean
  /** The step that is being explained entered it and left it again. */
  wasVisited: boolean
}>()

const { card, frame } = shape
const outer = frame ?? card
const radius = radiusOf(state)
</script>

<template>
  <g
    :class="[
      state.type,
      {
        active: isActive,
        current: isActive && !frame,
        transient: state.isTransient,
        region: isRegion,
      },
      { visited: wasVisited },
    ]"
  >
    <rect v-if="frame" class="frame" v-bind="frame" rx="12" />
    <g
      v-if="state.isInitial"
      class="start"
      :transform="`translate(${outer.x} ${outer.y + METRICS.title / 2})`"
    >
      <circle cx="-21" r="4.5" />
      <path d="M-21 0H0" marker-end="url(#head-plain)" />
    </g>
    <g :transform="`translate(${card.x} ${card.y})`">
      <rect class="body" :width="card.width" :height="card.height" :rx="radius" />
      <rect
        v-if="isActive || frame"
        class="lamp"
        x="1"
        y="1"
        :width="card.width - 2"
        :height="METRICS.title - 2"
        :rx="radius - 1"
      />
      <rect
        v-if="state.type === 'final'"
        class="ring"
        x="3"
        y="3"
        :width="card.width - 6"
        :height="card.height - 6"
        rx="5"
      />
      <text class="name" :x="card.width / 2" y="18" :font-size="METRICS.titleText">{{
        state.title
      }}</text>
    </g>
  </g>
</template>

<style scoped>
.body {
  fill: var(--panel);
  stroke: var(--faint);
}

.frame,
.ring {
  fill: none;
  stroke: var(--faint);
}

.frame {
  stroke-opacity: 0.55;
  stroke-width: 1.5;
}

.region > .frame {
  stroke-dasharray: 9 5;
}

.transient .body {
  stroke-dasharray: 4 3;
}

.visited .body {
  fill: var(--taken-wash);
  stroke: var(--taken);
  stroke-width: 2;
}

.start {
  fill: currentColor;
  stroke: currentColor;
}

.name {
  fill: var(--ink);
  font-weight: 700;
  text-anchor: middle;
}

.lamp {
  fill: var(--line);
}

.active .lamp {
  fill: var(--lit);
}

.active :is(.frame, .body) {
  stroke: #b8871a;
  stroke-opacity: 1;
}

.current .body {
  stroke-width: 3;
}

.current .lamp {
  fill: var(--gold);
}

.current .name {
  fill: var(--on-gold);
}
</style>
