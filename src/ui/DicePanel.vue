<!-- Two dice and their total, sized by `--die`. A repeated roll still tumbles. -->
<script setup lang="ts">
import { totalOf, type Dice } from '../core/dice'
import DieFace from './DieFace.vue'
import { useChangeCount } from './use-change-count'

const { dice } = defineProps<{
  dice: Dice | null
  /** The dice lie as an earlier game left them, or as they came, and so have no total. */
  isAtRest?: boolean
}>()
const BEFORE_ANY_ROLL: Dice = [1, 4]
const rolls = useChangeCount(() => dice)
</script>

<template>
  <div class="dice-panel" role="group" aria-label="Dice">
    <div
      class="dice"
      data-testid="dice"
      :class="!dice || isAtRest ? 'resting' : rolls > 0 && 'rolled'"
    >
      <div v-for="(face, index) in dice ?? BEFORE_ANY_ROLL" :key="`${rolls}-${index}`" class="die">
        <DieFace :face />
      </div>
    </div>
    <p>
      <span class="caption">{{ dice && !isAtRest ? 'Total' : '' }}</span>
      <strong data-testid="total">{{ dice && !isAtRest ? totalOf(dice) : '' }}</strong>
    </p>
  </div>
</template>

<style scoped>
.dice-panel,
.dice {
  display: flex;
  align-items: center;
  gap: calc(var(--die) * 0.16);
}

.die {
  contain: size layout;
  width: var(--die);
  height: var(--die);
  border-radius: 20%;
  box-shadow: 0 4px 8px #0006;
}

.resting .die {
  opacity: 0.55;
  rotate: -12deg;
  scale: 0.8;
}

.resting .die + .die {
  rotate: 17deg;
}

.rolled .die {
  animation: tumble 0.4s cubic-bezier(0.2, 0.8, 0.3, 1.1);
}

.rolled .die + .die {
  --spin: 200deg;
}

p {
  display: grid;
  width: max(2.75rem, var(--die) * 0.62);
  color: var(--dim-chalk);
  text-align: center;
}

.caption {
  letter-spacing: 0;
}

strong {
  color: var(--chalk);
  font: 700 calc(var(--die) * 0.55) / 1.1 var(--serif);
  font-variant-numeric: lining-nums;
}

@keyframes tumble {
  from {
    transform: translate(-25%, -20%) rotate(var(--spin, -260deg)) scale(0.6);
  }
}
</style>
