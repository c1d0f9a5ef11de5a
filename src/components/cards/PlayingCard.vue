<!-- One card, as one named image. A face-down card is null, so nothing here can depend on what it is. -->
<script setup lang="ts">
import { computed } from 'vue'
import { rankOf, suitOf, type Card } from '../../rules/cards/card'
import { pipsOf } from './art'
import CourtFigure from './CourtFigure.vue'
import { indexOf, nameOf } from './names'

const { card } = defineProps<{ card: Card | null }>()
const isRed = computed(() => card && 'HD'.includes(suitOf(card)))
</script>

<template>
  <svg role="img" :aria-label="card ? nameOf(card) : 'Face-down card'" viewBox="0 0 100 140">
    <rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="#fffdf6" stroke="#0004" />
    <g v-if="card" :fill="isRed ? '#c0221b' : '#1d1f24'">
      <text v-for="turn in [0, 180]" :key="turn" x="12" y="22" :transform="`rotate(${turn} 50 70)`">
        {{ indexOf(card) }}
      </text>
      <path :d="pipsOf(card)" />
      <CourtFigure
        v-if="'JQK'.includes(rankOf(card))"
        :rank="rankOf(card)"
        :robe="isRed ? '#c0221b' : '#24468a'"
      />
    </g>
    <!-- The back is a statechart: an initial dot, and two states that lead to each other. -->
    <g v-else stroke="#f2cb6b" stroke-width="1.6" stroke-linejoin="round">
      <rect x="6" y="6" width="88" height="128" rx="5" fill="#8c1d22" />
      <path
        fill="#f2cb6b"
        d="M41 42h18q6 0 6 6v6q0 6-6 6H41q-6 0-6-6v-6q0-6 6-6ZM49 26a2 2 0 1 1 2 0Z"
      />
      <path
        fill="none"
        d="M41 80h18q6 0 6 6v6q0 6-6 6H41q-6 0-6-6v-6q0-6 6-6ZM50 27v11m-3-3 3 3 3-3M68 51c14 4 14 34 1 38m2-4-2 4 4 1M32 89c-14-4-14-34-1-38m-2 4 2-4-4-1M50 101v10a3.5 3.5 0 1 0 0.1 0"
      />
    </g>
  </svg>
</template>

<style scoped>
text {
  font:
    700 19px system-ui,
    sans-serif;
  letter-spacing: -1.5px;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
</style>
