<!-- One card, as one named image. A face-down card is null, so nothing here can depend on what it is. -->
<script setup lang="ts">
import { computed } from 'vue'
import { rankOf, type Card } from '../card'
import { BACK, faceOf } from './art'
import CourtFigure from './CourtFigure.vue'
import { nameOf } from '../names'

const { card } = defineProps<{ card: Card | null }>()
const printing = computed(() => (card ? faceOf(card) : BACK))
</script>

<template>
  <svg role="img" :aria-label="card ? nameOf(card) : 'Face-down card'" viewBox="0 0 100 140">
    <rect
      v-if="!card"
      x="6"
      y="6"
      width="88"
      height="128"
      rx="5"
      fill="#8c1d22"
      :stroke="BACK.ink"
      :stroke-width="BACK.pen"
    />
    <CourtFigure v-else-if="printing.robe" :rank="rankOf(card)" :robe="printing.robe" />
    <path :d="printing.filled" :fill="printing.ink" />
    <path
      :d="printing.stroked"
      :stroke="printing.ink"
      :stroke-width="printing.pen"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
</template>

<style scoped>
svg {
  border-radius: 8% / 5.7%;
  outline: 1px solid #0004;
  outline-offset: -1px;
  background: #fffdf6;
  forced-color-adjust: none;
}
</style>
