<!-- Two small dice and the Point, beside a message. It is what a dice table shows above its diagram on a phone. -->
<script setup lang="ts">
import type { Dice } from '../core/dice'
import DieFace from './DieFace.vue'

defineProps<{
  /** Null before the first roll. */
  dice: Dice | null
  point: number | null
  message: string
}>()
</script>

<template>
  <div>
    <div class="throw">
      <template v-for="index in [0, 1]" :key="index">
        <DieFace v-if="dice" :face="dice[index] ?? 0" />
        <span v-else class="unrolled" />
      </template>
      <b>{{ `Point: ${point ?? 'none'}` }}</b>
    </div>
    <p>{{ message }}</p>
  </div>
</template>

<style scoped>
.throw {
  --die: 2.25rem;

  display: grid;
  grid-template: var(--die) auto / var(--die) var(--die);
  gap: 0.125rem 0.375rem;
}

.unrolled {
  border: 1px dashed var(--dim-chalk);
  border-radius: 20%;
}

b {
  grid-column: span 2;
  font-size: 0.75rem;
  text-align: center;
  white-space: nowrap;
}
</style>
