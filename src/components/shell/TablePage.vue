<!-- A table and its panels. It shows the live snapshot, or a past one read-only. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, shallowRef, watch } from 'vue'
import type { EventObject } from 'xstate'
import type { Seat } from '../../browser/house'
import { preferences } from '../../browser/preferences'
import type { Step } from '../../browser/table-host'
import type { TableListing } from '../../tables/table'
import LazyPart from '../common/LazyPart.vue'
import { openPanels } from '../common/open-panels'
import { loadHistory, loadStatechart, loadWith } from './parts'
import StatusStrip from './StatusStrip.vue'
import TableToolbar from './TableToolbar.vue'
import { useSounds } from './use-sounds'

const { listing, seat } = defineProps<{ listing: TableListing; seat: Seat }>()
const { table, actor, ledger } = seat.host

const live = useSelector(actor, (snapshot) => snapshot)
/** The step of the timeline that is on show in place of the live game. */
const past = shallowRef<Step | null>(null)
const snapshot = computed(() => past.value?.snapshot ?? live.value)
const canPlay = computed(() => past.value === null)

const hasPanels = computed(() => openPanels.chart || openPanels.history || preferences.coach)

watch(
  () => openPanels.chart,
  () => (past.value = null),
)
useSounds(seat.host)

function send(event: EventObject): void {
  if (canPlay.value) seat.host.send(event)
}
</script>

<template>
  <div
    class="page"
    :class="{ wide: table.wide && !openPanels.chart, split: hasPanels, coached: preferences.coach }"
  >
    <h1 class="sr-only">{{ listing.name }}</h1>
    <div class="seat">
      <TableToolbar :table />
      <StatusStrip :seat :past @live="past = null" />
      <fieldset :disabled="!canPlay" :aria-label="`${listing.name} table`">
        <component :is="table.view" :snapshot :send />
      </fieldset>
    </div>
    <div v-if="hasPanels" class="panels">
      <LazyPart v-if="preferences.coach" v-slot="{ part }" name="The coach" :load="table.loadCoach">
        <component :is="part.panel" :snapshot :ledger />
      </LazyPart>
      <LazyPart
        v-if="openPanels.chart"
        v-slot="{ part: [panel, guide] }"
        name="The statechart"
        :load="loadWith(loadStatechart, table.loadGuide)"
      >
        <component :is="panel" :seat :guide :past @look="past = $event" />
      </LazyPart>
      <LazyPart
        v-if="openPanels.history"
        v-slot="{ part: [panel, guide] }"
        name="The history"
        :load="loadWith(loadHistory, table.loadGuide)"
      >
        <component :is="panel" :id="listing.id" :host="seat.host" :guide />
      </LazyPart>
    </div>
  </div>
</template>

<style scoped>
.page {
  /* The header, the toolbar and the strip take 132px; a coach's advice peeps in below. */
  --table-height: clamp(26rem, 100dvh - 132px - var(--coach-room, 0px), 44rem);

  display: grid;
  grid-template-columns: minmax(0, 40rem);
  justify-content: center;
}

.wide {
  grid-template-columns: minmax(0, 66rem);
}

.coached {
  --coach-room: 84px;
}

.seat {
  container: seat / inline-size;
  /* Above the panels, which would otherwise cover its fixed Back to live. */
  position: relative;
  z-index: 1;
  background: var(--rail);
}

.panels {
  padding: 0.375rem;
}

.panels > :deep(*) {
  margin-bottom: 0.75rem;
}

@media (min-width: 700px) {
  .page {
    --table-height: clamp(28rem, 100dvh - 178px, 44rem);

    align-items: start;
    gap: 1rem;
    padding: 1rem;
  }

  .seat {
    padding: 0 12px 12px;
    border-radius: 24px;
    outline: 1px solid #ffffff1f;
  }

  .panels {
    padding: 0;
  }
}

@media (min-width: 1000px) {
  .split {
    grid-template-columns: 27rem minmax(0, 56rem);
  }

  .split.wide {
    grid-template-columns: minmax(0, 62rem) 21rem;
  }
}

@media (min-width: 1000px) and (min-height: 680px) {
  .split .seat {
    position: sticky;
    top: 1rem;
  }
}
</style>
