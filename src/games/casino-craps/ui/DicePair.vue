<!-- Two small dice, printed on a spot. -->
<script setup lang="ts">
import DieFace from '../../../ui/DieFace.vue'

defineProps<{ faces: readonly number[] }>()
</script>

<template>
  <span>
    <DieFace
      v-for="(face, index) in faces"
      :key="index"
      :face
      role="presentation"
      :aria-label="undefined"
    />
  </span>
</template>

<style scoped>
span {
  display: grid;
  grid-template-columns: repeat(2, var(--pair, 19px));
  gap: 2px;
}
</style>
