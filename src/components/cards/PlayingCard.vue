<!-- One card, as one named image. -->
<script setup lang="ts">
import { computed } from 'vue'
import { rankOf, suitOf, type Card } from '../../rules/cards/card'
import { PIPS, SUIT_PATHS } from './art'
import CourtFigure from './CourtFigure.vue'
import { indexOf, nameOf } from './names'

/** A face-down card is null, so nothing here can depend on what it is. */
const { card } = defineProps<{ card: Card | null }>()

const face = computed(() => {
  if (!card) return null
  const rank = rankOf(card)
  const isRed = 'HD'.includes(suitOf(card))
  return {
    rank,
    index: indexOf(card),
    suit: SUIT_PATHS[suitOf(card)],
    pips: PIPS[rank],
    ink: isRed ? '#c0221b' : '#1d1f24',
    robe: isRed ? '#c0221b' : '#24468a',
  }
})
</script>

<template>
  <svg role="img" :aria-label="card ? nameOf(card) : 'Face-down card'" viewBox="0 0 100 140">
    <rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="#fffdf6" stroke="#0004" />
    <g v-if="face" :fill="face.ink">
      <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn} 50 70)`">
        <text
          x="12"
          y="22"
          :textLength="face.rank === 'T' ? 19 : undefined"
          lengthAdjust="spacingAndGlyphs"
        >
          {{ face.index }}
        </text>
        <path :d="face.suit" transform="translate(12 33) scale(.62)" />
      </g>
      <path
        v-for="[x, y] in face.pips"
        :key="`${x} ${y}`"
        :d="face.suit"
        :transform="`translate(${x} ${y}) scale(${face.rank === 'A' ? 2.5 : 0.86}) rotate(${y > 70 ? 180 : 0})`"
      />
      <CourtFigure v-if="!face.pips" :rank="face.rank" :robe="face.robe" />
    </g>
    <!-- The back is a statechart: an initial dot, and two states that lead to each other. -->
    <g
      v-else
      fill="none"
      stroke="#f2cb6b"
      stroke-width="1.6"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x="5" y="5" width="90" height="130" rx="5" fill="#8c1d22" stroke="none" />
      <rect
        x="10.5"
        y="10.5"
        width="79"
        height="119"
        rx="3"
        stroke-width="1"
        stroke-dasharray="0.1 3.5"
      />
      <rect x="35" y="42" width="30" height="18" rx="6" fill="#f2cb6b" />
      <rect x="35" y="80" width="30" height="18" rx="6" />
      <path
        d="M50 27v11m-3-3 3 3 3-3M68 51c14 4 14 34 1 38m2-4-2 4 4 1M32 89c-14-4-14-34-1-38m-2 4 2-4-4-1M50 101v8"
      />
      <circle cx="50" cy="25" r="2.5" fill="#f2cb6b" />
      <circle cx="50" cy="115" r="3.5" />
    </g>
  </svg>
</template>

<style scoped>
text {
  font:
    700 19px system-ui,
    Inter,
    sans-serif;
  text-anchor: middle;
}
</style>
