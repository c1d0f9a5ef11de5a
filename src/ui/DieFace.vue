<!-- One pipped die, as one named image. -->
<script setup lang="ts">
defineProps<{ face: number }>()

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
</script>

<template>
  <svg role="img" :aria-label="`Die showing ${face}`" viewBox="0 0 100 100">
    <rect
      x="1"
      y="1"
      width="98"
      height="98"
      rx="19"
      fill="#cdc6b2"
      stroke="#0008"
      stroke-width="2"
    />
    <rect x="1" y="1" width="98" height="93" rx="19" fill="#fffdf6" />
    <circle
      v-for="cell in PIPS[face]"
      :key="cell"
      :cx="26 + 24 * (cell % 3)"
      :cy="24 + 24 * Math.floor(cell / 3)"
      :r="face === 1 ? 12 : 9"
      :fill="face === 1 ? '#b3261e' : '#1d1f24'"
    />
  </svg>
</template>
