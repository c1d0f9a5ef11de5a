<!-- A chip's picture, sized by `--chip-size`. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatShort, type Cents } from '../core/money'

const { amount } = defineProps<{
  amount: Cents
  /** Leaves out the dollar sign, on a chip that has no room for it. */
  isBare?: boolean
}>()

/** The least that each colour is worth, as in a casino. */
const COLOURS: [Cents, string][] = [
  [100_00, '#1d1f24'],
  [25_00, '#0b7038'],
  [10_00, '#1c55a8'],
  [5_00, '#b3261e'],
  [0, '#5b6470'],
]
const colour = computed(() => COLOURS.find(([least]) => amount >= least)?.[1])
</script>

<template>
  <span class="chip" :class="{ bare: isBare }" :style="{ '--chip': colour }">{{
    formatShort(amount).slice(isBare ? 1 : 0)
  }}</span>
</template>

<style scoped>
.chip {
  --face: var(--chip) 74%, #fff9 76% 78%, transparent 80%;

  display: grid;
  place-content: center;
  width: var(--chip-size);
  height: var(--chip-size);
  border: 1px solid #0007;
  border-radius: 50%;
  background:
    radial-gradient(closest-side, var(--face)),
    repeating-conic-gradient(from -9deg, #fffdf6 0 18deg, var(--chip) 0 60deg);
  box-shadow: 0 2px #0007;
  color: #fff;
  font-size: max(var(--least-print, 12px), var(--chip-size) * 0.27);
  font-weight: 700;
  /* A long amount runs over the stripes, and takes its ground with it. */
  paint-order: stroke;
  -webkit-text-stroke: 4px var(--chip);
}

.bare {
  --face: var(--chip) 82%, transparent 86%;
}
</style>
