<!-- Chips that fill the bet field, and stake nothing. -->
<script setup lang="ts">
import { DOLLAR } from '../core/money'
import ChipFace from './ChipFace.vue'

defineProps<{ disabled: boolean; isNext?: boolean }>()
const emit = defineEmits<{ pick: [text: string] }>()
</script>

<template>
  <div role="group" aria-label="Quick bets" :class="{ next: isNext }">
    <button
      v-for="dollars in [5, 10, 25]"
      :key="dollars"
      :disabled="disabled"
      @click="emit('pick', String(dollars))"
    >
      <ChipFace :amount="dollars * DOLLAR" />
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: clamp(2px, 5cqi - 13px, 5px);
}

button {
  border-radius: 50%;
}

.next button {
  box-shadow:
    0 0 0 2px var(--gold),
    0 0 14px 2px var(--gold);
}

button:disabled {
  opacity: 0.4;
}
</style>
