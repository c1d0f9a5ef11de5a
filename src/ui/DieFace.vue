<!-- One pipped die, as one named image. -->
<script lang="ts">
/** Each face's pips, as cells of a three by three grid. */
const CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** A pip is a line of no length, with round ends, so that a face is one path. */
const PIPS = CELLS.map((cells) =>
  cells.map((cell) => `M${26 + 24 * (cell % 3)} ${24 + 24 * Math.floor(cell / 3)}h0`).join(''),
)
</script>

<script setup lang="ts">
defineProps<{ face: number }>()
</script>

<template>
  <svg role="img" :aria-label="`Die showing ${face}`" viewBox="0 0 100 100">
    <path :d="PIPS[face]" :class="{ ace: face === 1 }" />
  </svg>
</template>

<style scoped>
svg {
  border-radius: 20%;
  outline: 1px solid #0008;
  outline-offset: -1px;
  background: #fffdf6;
  box-shadow: inset 0 calc(var(--die) * -0.05 - 1px) #cdc6b2;
  forced-color-adjust: none;
}

path {
  stroke: #1d1f24;
  stroke-linecap: round;
  stroke-width: 18;
}

.ace {
  stroke: #b3261e;
  stroke-width: 24;
}
</style>
