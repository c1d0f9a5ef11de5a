<!-- One amount, with its caption outside the element that tests read. It shrinks to fit `--room`. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatShortGain, formatMoney, type Cents } from '../core/money'

const { amount } = defineProps<{
  caption: string
  amount: Cents
  testId: string
  /** What the result on show gained. Chips fly in for a gain, and out for a loss. */
  change?: Cents
}>()
const text = computed(() => formatMoney(amount))
</script>

<template>
  <p>
    <span class="caption" :class="{ 'sr-only': change }">{{ caption }}</span>
    <span v-if="change" :key="amount" class="change" :class="{ down: change < 0 }">
      <span>{{ formatShortGain(change) }}</span>
      <i v-for="chip in 4" :key="chip" :style="{ '--chip': chip }" />
    </span>
    <strong :data-testid="testId" :style="{ '--length': text.length }">{{ text }}</strong>
  </p>
</template>

<style scoped>
p {
  display: grid;
  align-content: center;
  color: var(--dim-chalk);
  line-height: 1rem;
  text-align: center;
  white-space: nowrap;
}

strong {
  color: var(--gold);
  font: 700 clamp(12px, var(--room, 5.25rem) * 1.5 / var(--length), 1.375rem) / 1.625rem
    var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
}

.change {
  position: relative;
  color: #ffe9a8;
  font-size: 0.75rem;
  font-weight: 700;
}

.change::before {
  content: '▲ ' / '';
}

.down {
  color: #ffd0c8;
}

.down::before {
  content: '▼ ' / '';
}

i {
  /* They are strung out over the felt, and gather at the money. */
  --far: translate(
    calc(var(--chip) * -14px - 22cqi),
    calc(var(--table-height) * (-0.3 - var(--chip) * 0.07))
  );
  --from: var(--far);
  --to: none;

  position: absolute;
  right: 30%;
  width: 28px;
  height: 28px;
  border: 4px dashed #fffdf6;
  border-radius: 50%;
  animation: fly var(--result-time) ease-in-out;
  background: #b3261e;
  opacity: 0;
  pointer-events: none;
}

.down i {
  --from: none;
  --to: var(--far);
}

@keyframes fly {
  from,
  34% {
    opacity: 0;
    transform: var(--from);
  }

  44%,
  88% {
    opacity: 1;
  }

  to {
    transform: var(--to);
  }
}
</style>
