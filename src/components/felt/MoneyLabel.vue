<!-- One amount, with its caption outside the element that tests read. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney, type Cents } from '../../rules/money'

const { amount } = defineProps<{ caption: string; amount: Cents; testId: string }>()
const text = computed(() => formatMoney(amount))
</script>

<template>
  <p>
    <span class="caption">{{ caption }}</span>
    <strong :data-testid="testId" :class="{ long: text.length > 6, longer: text.length > 10 }">{{
      text
    }}</strong>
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
  font: 700 1.375rem/1.625rem var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
  white-space: nowrap;
}

.long {
  font-size: 1rem;
}

.longer {
  font-size: 0.6875rem;
}
</style>
