<!-- A result at a glance: a gold burst, or a dark arrow that points down. The message says it too. -->
<script setup lang="ts">
import { formatShortGain, type Cents } from '../core/money'

defineProps<{ net: Cents }>()
const emit = defineEmits<{ press: [] }>()
</script>

<template>
  <b class="badge" :class="net > 0 ? 'up' : 'down'" aria-hidden="true" @click="emit('press')"
    ><slot>{{ formatShortGain(net) }}</slot></b
  >
</template>

<style scoped>
.badge {
  position: relative;
  z-index: 1;
  padding: 0.7em 0.8em;
  animation: land var(--result-time) cubic-bezier(0.2, 1.6, 0.5, 1);
  font: 700 var(--badge) / 1 var(--serif);
  font-variant-numeric: lining-nums;
  white-space: nowrap;
}

/* Only the ground is cut to shape, so that a tap cannot slip between its points. */
.badge::before {
  position: absolute;
  z-index: -1;
  inset: 0;
  content: '';
}

.up {
  color: var(--on-gold);
  rotate: -7deg;
}

.up::before {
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
}

.down {
  padding: 0.3em 0.6em 0.8em;
  color: #fff;
}

.down::before {
  background: #8c1d16;
  clip-path: polygon(0 0, 100% 0, 100% 62%, 50% 100%, 0 62%);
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
