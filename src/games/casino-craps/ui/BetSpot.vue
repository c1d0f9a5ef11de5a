<!-- One betting spot: what is printed on it, its chips, and what the last roll did to it. Closed, it can still be pressed. -->
<script setup lang="ts">
import { computed } from 'vue'
import ChipFace from '../../../ui/ChipFace.vue'
import { isVacant, SPOT_KEYS } from '../controls'
import { isOff, type Layout } from '../settle'
import { spotOf, type SpotId } from '../spots'
import { chosenChip } from './chosen-chip'
import ResultTag from './ResultTag.vue'
import { priceText, spotLabel } from '../spot-wording'
import { useCasino } from './use-table'

const { spot } = defineProps<{ spot: SpotId }>()
const { table, terms, barsTwelve } = useCasino()

// Each stays the same until its spot changes, so that a move redraws only the spots that it changes.
const bet = computed(() => table.snapshot.context.bets.find((one) => one.spot === spot))
const isOpen = computed(() =>
  table.snapshot.can({ type: 'chip.place', spot, chip: chosenChip.value }),
)
const label = computed(() => spotLabel(layout(), spot, barsTwelve))
const price = computed(() => priceText(layout(), spot))
const item = computed(() => {
  const { message, last } = table.snapshot.context
  return message.code === 'rolled' ? last?.items.find((one) => one.spot === spot) : undefined
})

function layout(): Layout {
  return { ...terms.value, bets: bet.value ? [bet.value] : [] }
}
</script>

<template>
  <button
    v-if="bet || !isVacant({ bets: [] }, spot)"
    class="spot"
    :class="{ held: bet, marked: bet || item, settled: item }"
    :data-bet="spot"
    :data-key="SPOT_KEYS[spot]"
    :aria-disabled="!isOpen"
    @click="
      table.send(
        isOpen ? { type: 'chip.place', spot, chip: chosenChip } : { type: 'spot.explain', spot },
      )
    "
  >
    <span class="name">{{ label }}</span>
    <span class="print" aria-hidden="true">
      <slot :price>
        <b>{{ spotOf(spot).name }}</b>
        <small>{{ price }}</small>
      </slot>
    </span>
    <template v-if="bet">
      <ChipFace :key="bet.stake" :amount="bet.stake" is-bare aria-hidden="true" />
      <span
        v-if="!terms.point && (bet.isTurned || isOff(bet, null))"
        class="mode"
        aria-hidden="true"
        >{{ isOff(bet, null) ? 'OFF' : 'ON' }}</span
      >
    </template>
    <ResultTag v-if="item" :item />
  </button>
  <span v-else-if="item" class="spot marked gone"><ResultTag :item /></span>
</template>

<style scoped>
.spot {
  --chip-size: 26px;

  display: grid;
  place-content: center;
  min-width: 0;
  min-height: var(--spot, var(--target));
  outline-offset: -3px;
  /* Neighbours share one printed line, as on a real layout. */
  box-shadow: 0 0 0 1px var(--ink-line);
  line-height: 1.1;
}

/* Each positioned box is a layer for the browser to search and paint, so an empty spot is not one. */
.marked {
  position: relative;
}

.spot[aria-disabled='true'] {
  background: #00000021;
  cursor: help;
}

.spot[aria-disabled='true']:not(.held) .print {
  opacity: 0.72;
}

.spot:active {
  background: #fff2;
}

@media (hover: hover) {
  .spot[aria-disabled='false']:hover {
    background: #fff2;
  }
}

/* For screen readers. `sr-only` would add a layer to every spot, and an `aria-label` must repeat the print. */
.name {
  font-size: 0;
}

.print {
  display: flex;
  flex-flow: var(--flow, column) wrap;
  align-items: center;
  justify-content: center;
  gap: 0 0.4em;
}

.print :deep(b) {
  font: var(--title, 700 0.8125rem/1.1 var(--serif));
  font-variant-numeric: lining-nums;
}

.print :deep(small) {
  font-size: max(12px, min(3.6cqi, max(0.75rem, var(--price, 1.7cqi))));
}

/* The result takes the price's corner. */
.settled .print > :deep(small) {
  visibility: hidden;
}

.spot .chip {
  position: absolute;
  top: calc(50% - var(--chip-size) / 2 - 1px);
  right: var(--chip-inset, 2px);
  animation: drop 0.15s ease-out;
  box-shadow:
    0 1px #0009,
    0 2px #e8e2d0,
    0 3px #0009;
  font-size: max(12px, var(--chip-size) * 0.38);
  letter-spacing: -0.04em;
}

.mode {
  position: absolute;
  top: min(0px, 50% - 20px);
  right: 0;
  padding: 0 1px;
  border-radius: 3px;
  background: #17181c;
  color: #fff;
  font-size: 12px;
  letter-spacing: -0.04em;
  line-height: 1;
}

.tag {
  position: absolute;
  z-index: 1;
  bottom: 0;
  left: 0;
}

@media (forced-colors: active) {
  .spot {
    border: 1px solid;
  }
}

@keyframes drop {
  from {
    translate: 0 -8px;
  }
}
</style>
