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
import TableLayout from '../../ui/TableLayout.vue'
import ToolDialog from '../../ui/ToolDialog.vue'
import { openTable, type PracticeSetup } from '../open-table'
import { latestStep, questionAbout } from '../table-context'
import { loadMore } from './load-more'
import StatusStrip from './StatusStrip.vue'
import { useApp } from './use-app'

const { game, practice } = defineProps<{ game: Game; practice?: PracticeSetup }>()

const table = openTable(useApp(), game, practice)
const snapshot = useSelector(table, ({ context }) => (context.past ?? latestStep(context)).snapshot)
const canPlay = useSelector(table, (now) => now.matches({ view: 'live' }))
const question = useSelector(table, ({ context }) => questionAbout(context, context.pending))
const isDamaged = useSelector(table, (now) => now.can({ type: 'save.discard' }))
const plays = computed(() => openPanels.strategy && game.parameters.includes('strategy'))
const peeps = computed(() => preferences.coach || plays.value)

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
watch(() => openPanels.chart, backToLive)
// A saved game's table outlives its page, and should be found live and at rest.
onUnmounted(() => {
  if (table.getSnapshot().status !== 'active') return
  backToLive()
  table.send({ type: 'question.cancel' })
})
</script>

<template>
  <TableLayout
    :is-wide="game.wide && !openPanels.chart"
    :has-panels="peeps || openPanels.chart || openPanels.history"
    :style="{
      '--strip': practice || isDamaged ? '44px' : undefined,
      '--banner': game.banner && '44px',
      '--below': peeps ? '84px' : undefined,
    }"
  >
    <h1 class="sr-only">{{ game.name }}</h1>
    <StatusStrip :game :table />
    <component :is="game.banner" v-if="game.banner" :game :table />
    <fieldset :disabled="!canPlay" :aria-label="`${game.name} table`">
      <component :is="game.view" :snapshot :send>
        <LazyPart v-slot="{ part }" name="The summary" :load="loadMore">
          <component :is="part.GameSummary" :game :table />
        </LazyPart>
      </component>
    </fieldset>
    <template #panels>
      <LazyPart
        v-slot="{ part }"
        :name="openPanels.chart ? 'The statechart' : 'The panel'"
        :load="loadMore"
      >
        <component :is="part.TablePanels" :plays :game :table :snapshot />
      </LazyPart>
    </template>
  </TableLayout>
  <LazyPart v-if="preferences.sound" v-slot="{ part }" name="Sound" :load="loadMore">
    <component :is="part.TableSounds" :table />
  </LazyPart>
  <ConfirmDialog
    v-if="question"
    v-bind="question"
    @confirm="table.send({ type: 'question.confirm' })"
    @cancel="cancel"
  />
  <ToolDialog v-slot="{ title }">
    <LazyPart v-slot="{ part }" :name="title" :load="loadMore">
      <component :is="part.ToolContents" :game :table :snapshot />
    </LazyPart>
  </ToolDialog>
</template>
