<!-- One amount, with its caption outside the element that tests read. It shrinks to fit `--room`. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney, type Cents } from '../core/money'

const { amount } = defineProps<{ caption: string; amount: Cents; testId: string }>()
const text = computed(() => formatMoney(amount))
</script>

<template>
  <p>
    <span class="caption">{{ caption }}</span>
    <strong :data-testid="testId" :style="{ '--length': text.length }">{{ text }}</strong>
  </p>
</template>

<style scoped>
p {
  display: grid;
  align-content: center;
  color: var(--dim-chalk);
  text-align: center;
}

strong {
  color: var(--gold);
  font: 700 min(1.375rem, var(--room, 5.25rem) * 1.7 / var(--length)) / 1.625rem var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
  white-space: nowrap;
}
</style>
