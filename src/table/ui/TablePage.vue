<!-- A game and its panels. It shows the live snapshot, or a past one read-only. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, onUnmounted, watch } from 'vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { onDemand } from '../../ui/on-demand'
import { closeDialog, openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'
import { playSound } from '../../ui/sounds'
import TableLayout from '../../ui/TableLayout.vue'
import ToolDialog from '../../ui/ToolDialog.vue'
import type { Table } from '../open-table'
import GameSummary from './GameSummary.vue'
import StatusStrip from './StatusStrip.vue'

const HelpContents = onDemand('The help', () => import('./HelpContents.vue'))
const HistoryPanel = onDemand('The history', () => import('./HistoryPanel.vue'))
const SetupSheet = onDemand('The sheet', () => import('./SetupSheet.vue'))

const { table } = defineProps<{ table: Table }>()
/** The tools' panels, each given while it is open. */
const slots = defineSlots<{ strategy?(): unknown; statechart?(): unknown }>()
const { game, machine } = table

const live = useSelector(table.actor, (now) => now)
const past = useSelector(machine, ({ context }) => context.past)
const isLookingBack = useSelector(machine, (now) => now.matches({ view: 'looking-back' }))
const isDamaged = useSelector(machine, (now) => now.can({ type: 'save.discard' }))
const pending = useSelector(machine, ({ context }) => context.pending)
const { isPractice } = machine.getSnapshot().context

const snapshot = computed(() => past.value?.snapshot ?? live.value)
const ledger = computed(() => past.value?.ledger ?? table.ledger.value)
const message = computed(() =>
  game.messageAfter?.(
    table.timeline.value
      .filter(({ id }) => id <= (past.value?.id ?? Infinity))
      .map((step) => (step.isStart ? { ...step, before: undefined } : step)),
  ),
)
const question = computed(() => table.questionAbout(pending.value))

function backToLive(): void {
  machine.send({ type: 'timeline.leave' })
}

let wasCancelled = false
function cancel(): void {
  wasCancelled = true
  machine.send({ type: 'question.cancel' })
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
    <fieldset :disabled="isLookingBack" :aria-label="`${game.name} table`">
      <component :is="game.view" :snapshot :send="table.send" :message>
        <GameSummary :game :ledger />
      </component>
    </fieldset>
    <template #panels>
      <slot name="strategy" />
      <component :is="game.coach" v-if="preferences.coach" :snapshot :ledger />
      <slot name="statechart" />
      <HistoryPanel v-if="openPanels.history" :table />
    </template>
  </TableLayout>
  <ConfirmDialog
    v-if="question"
    v-bind="question"
    @confirm="machine.send({ type: 'question.confirm' })"
    @cancel="cancel"
  />
  <ToolDialog name="setup" title="Set up a game">
    <SetupSheet :table @done="closeDialog" />
  </ToolDialog>
  <ToolDialog name="help" title="How to play">
    <HelpContents :controls="game.controls(snapshot.context)">
      <component :is="game.help" />
    </HelpContents>
  </ToolDialog>
</template>
