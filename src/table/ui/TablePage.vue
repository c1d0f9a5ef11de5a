<!-- A game and its panels. It shows the live snapshot, or a past one read-only. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, onUnmounted, watch } from 'vue'
import type { EventObject } from 'xstate'
import type { Game } from '../../games/game'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import LazyPart from '../../ui/LazyPart.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'
import { openTable, type PracticeSetup } from '../open-table'
import { latestStep, questionAbout } from '../table-context'
import StatusStrip from './StatusStrip.vue'
import TableToolbar from './TableToolbar.vue'
import { useApp } from './use-app'
import { useSounds } from './use-sounds'

const { game, practice } = defineProps<{ game: Game; practice?: PracticeSetup }>()

const table = openTable(useApp(), game, practice)
const snapshot = useSelector(table, ({ context }) => (context.past ?? latestStep(context)).snapshot)
const canPlay = useSelector(table, (now) => now.matches({ view: 'live' }))
const question = useSelector(table, ({ context }) => questionAbout(context, context.pending))
const panel = computed(() =>
  openPanels.chart ? 'statechart' : openPanels.history ? 'history' : preferences.coach && 'coach',
)

const loadPanels = (): Promise<typeof import('./TablePanels.vue')> => import('./TablePanels.vue')

function send(event: EventObject): void {
  table.send({ type: 'press', event })
}

function backToLive(): void {
  table.send({ type: 'timeline.leave' })
}

let wasCancelled = false
function cancel(): void {
  wasCancelled = true
  table.send({ type: 'question.cancel' })
}

// Unless the answer was no, the button that asked may now be off, or be pressed again by a doubled key.
watch(
  question,
  (now) => {
    if (!now && !wasCancelled) document.getElementById('message')?.focus({ preventScroll: true })
    wasCancelled = false
  },
  { flush: 'post' },
)
useSounds(table)
watch(() => openPanels.chart, backToLive)
// A saved game's table outlives its page, and should be found live and at rest.
onUnmounted(() => {
  if (table.getSnapshot().status !== 'active') return
  backToLive()
  table.send({ type: 'question.cancel' })
})
</script>

<template>
  <div
    class="page"
    :class="{
      wide: game.wide && !openPanels.chart,
      split: panel,
      coached: preferences.coach,
      edited: game.banner,
    }"
  >
    <h1 class="sr-only">{{ game.name }}</h1>
    <div class="table">
      <TableToolbar :game :table :snapshot />
      <StatusStrip :game :table />
      <component :is="game.banner" v-if="game.banner" :game :table />
      <fieldset :disabled="!canPlay" :aria-label="`${game.name} table`">
        <component :is="game.view" :snapshot :send />
      </fieldset>
    </div>
    <ConfirmDialog
      v-if="question"
      v-bind="question"
      @confirm="table.send({ type: 'question.confirm' })"
      @cancel="cancel"
    />
    <div v-if="panel" class="panels">
      <LazyPart v-slot="{ part }" :name="`The ${panel}`" :load="loadPanels">
        <component :is="part.default" :game :table :snapshot />
      </LazyPart>
    </div>
  </div>
</template>

<style scoped>
.page {
  /* The header, the toolbar and the strip take 132px; a coach's advice peeps in below. */
  --table-height: clamp(26rem, 100dvh - 132px - var(--coach-room, 0px) - var(--banner, 0px), 44rem);

  display: grid;
  grid-template-columns: minmax(0, 40rem);
  justify-content: center;
}

.wide {
  grid-template-columns: minmax(0, 66rem);
}

.edited {
  --banner: 44px;
}

.coached {
  --coach-room: 84px;
}

.table {
  container: table / inline-size;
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
    --table-height: clamp(28rem, 100dvh - 178px - var(--banner, 0px), 44rem);

    align-items: start;
    gap: 1rem;
    padding: 1rem;
  }

  .table {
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
  .split .table {
    position: sticky;
    top: 1rem;
  }
}
</style>
