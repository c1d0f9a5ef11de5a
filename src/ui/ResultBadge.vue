<!-- A result at a glance: a gold burst, or a dark arrow that points down. The message says it too. -->
<script setup lang="ts">
import { formatShortGain, type Cents } from '../core/money'

defineProps<{ net: Cents }>()
</script>

<template>
  <b class="badge" :class="net > 0 ? 'up' : 'down'" aria-hidden="true"
    ><slot>{{ formatShortGain(net) }}</slot></b
  >
</template>

<style scoped>
.badge {
  z-index: 1;
  padding: 0.7em 0.8em;
  animation: land var(--result-time) cubic-bezier(0.2, 1.6, 0.5, 1);
  font: 700 var(--badge) / 1 var(--serif);
  font-variant-numeric: lining-nums;
  pointer-events: none;
  white-space: nowrap;
}

.up {
  background: linear-gradient(#ffe9a8, #e9b63f);
  clip-path: polygon(
    50% 0,
    64% 16%,
    88% 6%,
    86% 30%,
    100% 50%,
    86% 70%,
    88% 94%,
    64% 84%,
    50% 100%,
    36% 84%,
    12% 94%,
    14% 70%,
    0 50%,
    14% 30%,
    12% 6%,
    36% 16%
  );
  color: var(--on-gold);
  rotate: -7deg;
}

.down {
  padding: 0.3em 0.6em 0.8em;
  background: #8c1d16;
  clip-path: polygon(0 0, 100% 0, 100% 62%, 50% 100%, 0 62%);
  color: #fff;
}

@keyframes land {
  from,
  28% {
    scale: 0;
  }

  60% {
    scale: 1;
  }
}
</style>
