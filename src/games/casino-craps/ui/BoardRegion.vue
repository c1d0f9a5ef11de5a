<!-- One region of spots. The machine says which are open; a closed one is asked for its reason. -->
<script setup lang="ts">
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'
import { isVacant, spotControl } from '../controls'
import { isOff, stakeOn } from '../layout'
import { spotOf, type SpotId } from '../spots'
import PointPuck from '../../../ui/PointPuck.vue'
import BetSpot from './BetSpot.vue'
import type { Region } from './board'
import { chosenChip } from './chosen-chip'
import { paysText } from './wording'

const { snapshot, send } = defineProps<{
  region: Region
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  send: (event: CasinoEvent) => void
}>()

function canPlace(spot: SpotId): boolean {
  return snapshot.can(spotControl(spot, chosenChip.value).event)
}

function press(spot: SpotId): void {
  const { event, eventWhenOff = event } = spotControl(spot, chosenChip.value)
  send(snapshot.can(event) ? event : eventWhenOff)
}

function netOn(spot: SpotId): number {
  const { message, last } = snapshot.context
  return (message.code === 'rolled' && last?.items.find((item) => item.spot === spot)?.net) || 0
}
</script>

<template>
  <div
    class="region"
    :class="region.area"
    role="group"
    :aria-label="region.name"
    :style="{ gridArea: region.area }"
  >
    <span class="caption" aria-hidden="true">{{ region.name }}</span>
    <div v-for="({ prints, box }, index) in region.cells" :key="index" class="cell">
      <template v-for="{ spot, title, note } in prints" :key="spot">
        <span v-if="isVacant(snapshot.context, spot)" class="vacant" aria-hidden="true">{{
          title ?? spotOf(spot).name
        }}</span>
        <BetSpot
          v-else
          :spot
          :title
          :note="box ? `Place ${paysText(spot, box)}` : note"
          :data-key="spotControl(spot).key"
          :stake="stakeOn(snapshot.context.bets, spot)"
          :pays="paysText(spot, snapshot.context.point)"
          :is-open="canPlace(spot)"
          :is-off="isOff(spot, snapshot.context.point)"
          :net="netOn(spot)"
          @press="press"
        />
      </template>
      <PointPuck v-if="box && box === snapshot.context.point" on />
    </div>
  </div>
</template>

<style scoped>
.region {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 3px;
  /* It is painted apart from the rest, and clipped, so badges and chips need room at its edges. */
  margin: -4px;
  padding: 4px;
  contain: content;
}

.caption {
  grid-column: 1 / -1;
  color: var(--dim-chalk);
}

.cell {
  display: grid;
  gap: 3px;
  min-width: 0;
}

.cell:nth-of-type(6) :deep(.net) {
  right: -1px;
  left: auto;
}

.vacant {
  display: grid;
  place-content: center;
  min-height: var(--target);
  border-radius: 6px;
  background: #00000024;
  color: #b9d6c6;
  font-size: 0.6875rem;
}

.puck {
  --puck: 26px;

  position: absolute;
  top: -23px;
  left: calc(50% - 13px);
  pointer-events: none;
}

.place {
  --title: 700 1.625rem/1.15 var(--serif);
  --held-title: 1.375rem;

  padding-top: 23px;
}

.place .cell {
  position: relative;
}

.place .spot {
  min-height: 3.625rem;
}

:is(.come, .field, .line) {
  --title: 700 1.125rem/1.2 var(--serif);
  --chip-inset: 3px;
  --held-title: 1.125rem;
  --held-words: center;
  --held-note: visible;

  grid-template-columns: 3fr 2fr;
}

.field {
  grid-template-columns: 1fr;
  color: #ffe29a;
}

.come .cell:first-of-type {
  color: #ffd0c8;
}

.line .cell:nth-of-type(3) .spot {
  border-width: 2px;
  border-color: var(--gold);
}

:is(.place, .come, .field, .line) .caption {
  display: none;
}

.dont-points .cell {
  border-radius: 6px;
  background: #00000030;
}

.hardways {
  grid-template-columns: repeat(4, 1fr);
}

.one-roll {
  grid-template-columns: repeat(4, 1fr);
}

.one-roll .cell:nth-of-type(-n + 2) {
  grid-column: span 2;
}

:is(.hardways, .one-roll) {
  --title: 700 0.875rem/1.2 var(--serif);
}

@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .cell {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }

    .place {
      padding-top: 4px;
    }

    :is(.come-points, .dont-points, .buy-lay) .caption {
      display: none;
    }

    .hardways,
    .one-roll {
      grid-template: auto / 1fr 1fr;
      grid-auto-rows: 1fr;
    }

    .one-roll .cell:nth-of-type(n) {
      grid-column: auto;
    }

    .puck {
      --puck: 34px;

      top: 3px;
      left: 2px;
    }
  }
}
</style>
