<!-- One betting spot: its chips, and what the last roll did to it. Closed, it can still be pressed. -->
<script setup lang="ts">
import { computed } from 'vue'
import { spotOf, type SpotId } from '../spots'
import { DOLLAR, formatGain, formatMoney, type Cents } from '../../../core/money'
import ChipFace from '../../../ui/ChipFace.vue'

const { spot, stake, pays, isOff, title, note } = defineProps<{
  spot: SpotId
  stake: Cents
  pays: string
  isOpen: boolean
  /** Its chips sit out the next roll. */
  isOff: boolean
  /** The last roll's gain or loss here, or 0. */
  net: Cents
  /** The words printed on the felt, where they are not the spot's name and price. */
  title?: string
  note?: string
}>()
const emit = defineEmits<{ press: [spot: SpotId] }>()

const label = computed(() => {
  const held = stake ? `, ${formatMoney(stake)} staked${isOff ? ', off' : ''}` : ''
  return `${spotOf(spot).name}, pays ${pays.replace(':', ' to ')}${held}${note && !title ? `. ${note}` : ''}`
})
const height = computed(() => Math.min(4, Math.ceil(Math.log2(1 + stake / (5 * DOLLAR)))))
</script>

<template>
  <button
    class="spot"
    :class="{ held: stake, marked: stake || net }"
    :data-bet="spot"
    :aria-disabled="!isOpen"
    @click="emit('press', spot)"
  >
    <span class="name">{{ label }}</span>
    <span class="title" aria-hidden="true">{{ title ?? spotOf(spot).name }}</span>
    <span class="note" aria-hidden="true">{{ note ?? pays }}</span>
    <ChipFace
      aria-hidden="true"
      v-if="stake"
      :key="stake"
      :amount="stake"
      :style="{ '--height': `${height * 1.5}px` }"
    />
    <span v-if="stake && isOff" class="net off" aria-hidden="true">OFF</span>
    <span v-else-if="net" class="net" aria-hidden="true" :class="{ lost: net < 0 }">{{
      formatGain(net)
    }}</span>
  </button>
</template>

<style scoped>
.spot {
  --chip-size: 26px;

  display: grid;
  place-content: center;
  min-width: 0;
  min-height: var(--target);
  border: 1px solid #fffdf699;
  border-radius: 6px;
  outline-offset: -2px;
  /* Keeps a focused spot from hiding behind the dock. */
  scroll-margin-bottom: 7.5rem;
  line-height: 1.15;
}

/* Each positioned box is a layer for the browser to search and paint, so an empty spot is not one. */
.marked {
  position: relative;
}

.spot[aria-disabled='true'] {
  border-color: #fffdf640;
  border-style: dashed;
  color: #a5c7b4;
  cursor: help;
}

.spot:active {
  background: #fff2;
}

@media (hover: hover) {
  .spot[aria-disabled='false']:hover {
    background: #fff2;
  }
}

/* For screen readers. `sr-only` would add a layer to every spot. */
.name {
  font-size: 0;
}

.title {
  font: var(--title, 600 0.6875rem/1.15 system-ui, sans-serif);
  font-variant-numeric: lining-nums;
}

.note {
  font-size: 0.625rem;
}

.spot .chip {
  position: absolute;
  right: var(--chip-inset, calc(50% - var(--chip-size) / 2));
  bottom: 2px;
  animation: drop 0.15s ease-out;
  box-shadow:
    0 1px #0009,
    0 var(--height) #e8e2d0,
    0 calc(var(--height) + 1px) #0009;
  font-size: 0.5625rem;
  text-shadow: 0 0 2px #000;
}

/* A narrow spot makes room for its chips under its name. */
.held {
  align-content: var(--held-words, start);
  padding-block: 1px;
}

.held .title {
  font-size: var(--held-title, 0.6875rem);
}

.held .note {
  visibility: var(--held-note, hidden);
}

.net {
  position: absolute;
  z-index: 1;
  bottom: -4px;
  left: -1px;
  padding: 0 0.3em;
  border: 1px solid #0008;
  border-radius: 1em;
  background: var(--gold);
  color: var(--on-gold);
  font-size: 0.625rem;
  font-weight: 700;
}

.off {
  background: #17181c;
  color: #fff;
}

.lost {
  background: #7d1d16;
  color: #fff;
}

@keyframes drop {
  from {
    translate: 0 -8px;
  }
}
</style>
