<!-- The ON/OFF puck, sized by `--puck`. The Point label says the same in words. -->
<script setup lang="ts">
defineProps<{ on: boolean; point?: number | null }>()
</script>

<template>
  <span :key="String(on)" class="puck" :class="{ on }" aria-hidden="true">
    <span>{{ on ? 'ON' : 'OFF' }}</span>
    <b v-if="on && point">{{ point }}</b>
  </span>
</template>

<style scoped>
.puck {
  display: grid;
  flex: none;
  place-content: center;
  width: var(--puck);
  height: var(--puck);
  border: clamp(1px, var(--puck) * 0.25 - 6px, var(--puck) * 0.09) double #8b9099;
  border-radius: 50%;
  animation: turn 0.4s;
  background: #17181c;
  box-shadow: 0 3px #0008;
  color: #fff;
  font-size: max(12px, var(--puck) * 0.28);
  font-weight: 700;
  letter-spacing: -0.06em;
  line-height: 1;
  text-align: center;
}

.on {
  background: var(--chalk);
  color: #17181c;
}

b {
  font-size: 1.25em;
}

@keyframes turn {
  from {
    scale: 0 1;
  }
}
</style>
