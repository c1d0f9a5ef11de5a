<!-- A game, with its status strip, its panels and its sheets. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { onUnmounted, watch } from 'vue'
import LazyPart from '../../ui/LazyPart.vue'
import { onDemand } from '../../ui/on-demand'
import { closeDialog, openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'
import { playSound } from '../../ui/sounds'
import TableLayout from '../../ui/TableLayout.vue'
import ToolDialog from '../../ui/ToolDialog.vue'
import type { Table } from '../open-table'
import GameView from './GameView.vue'
import StatusStrip from './StatusStrip.vue'
import { useShown } from './use-shown'

const HelpContents = onDemand('The help', () => import('./HelpContents.vue'))
const HistoryPanel = onDemand('The history', () => import('./HistoryPanel.vue'))
const SetupSheet = onDemand('The sheet', () => import('./SetupSheet.vue'))

const { table } = defineProps<{ table: Table }>()
/** The tools' panels, each given while it is open. */
const slots = defineSlots<{ strategy?(): unknown; statechart?(): unknown }>()
const { game, isPractice, machine, saving } = table

const { snapshot, ledger } = useShown(table)
const isDamaged = useSelector(saving, (now) => now.can({ type: 'save.discard' }))

function backToLive(): void {
  machine.send({ type: 'timeline.leave' })
}

watch(
  () => table.timeline.value.at(-1),
  (step, before) => {
    if (preferences.sound && step && before && !step.isStart && step.event.type !== 'bet.edit')
      playSound(step.ledger.totals.net - before.ledger.totals.net)
  },
)
watch(() => openPanels.chart, backToLive)
// A saved game's table outlives its page, and should be found live and at rest.
onUnmounted(() => {
  if (isPractice) return
  backToLive()
  machine.send({ type: 'question.cancel' })
})
</script>

<template>
  <TableLayout
    :is-wide="game.wide && !slots.statechart"
    :has-panels="
      Boolean(slots.strategy ?? slots.statechart) || preferences.coach || openPanels.history
    "
    :style="{
      '--strip': isPractice || isDamaged ? '44px' : undefined,
      '--banner': game.banner && '46px',
      '--below': slots.strategy ? '110px' : preferences.coach ? '84px' : undefined,
    }"
  >
    <h1 class="sr-only">{{ game.name }}</h1>
    <StatusStrip :table />
    <component :is="game.banner" v-if="game.banner" :table />
    <GameView :table />
    <template #panels>
      <slot name="strategy" />
      <component :is="game.coach" v-if="preferences.coach" :snapshot :ledger />
      <slot name="statechart" />
      <LazyPart
        v-if="openPanels.history"
        v-slot="{ part }"
        name="The history"
        :load="game.loadReviewer"
      >
        <HistoryPanel :table :reviewer="part" />
      </LazyPart>
    </template>
  </TableLayout>
  <ToolDialog name="setup" title="Set up a game">
    <LazyPart v-slot="{ part }" name="The sheet" :load="game.loadLinkParser">
      <SetupSheet :table :parse-link="part" @done="closeDialog" />
    </LazyPart>
  </ToolDialog>
  <ToolDialog name="help" title="How to play">
    <HelpContents :controls="game.controls(snapshot.context)">
      <component :is="game.help" />
    </HelpContents>
  </ToolDialog>
</template>
