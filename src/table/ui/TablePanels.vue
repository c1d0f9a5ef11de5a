<!-- A strategy, the coach, the statechart and the history. Each loads when it is first opened. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import type { Extras, Game } from '../../games/game'
import { loadExtras } from '../../games/load-extras'
import LazyPart from '../../ui/LazyPart.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'

const { game, table } = defineProps<{
  game: Game
  table: TableActor
  snapshot: AnyMachineSnapshot
  /** Whether a strategy's panel is open. */
  plays: boolean
}>()

const ledger = useSelector(table, ({ context }) => context.ledger)
const shownLedger = useSelector(table, ({ context }) => (context.past ?? context).ledger)

const loadStrategy = (): Promise<typeof import('../../tools/strategy/ui/StrategyPanel.vue')> =>
  import('../../tools/strategy/ui/StrategyPanel.vue')
const loadStatechart = (): Promise<
  [typeof import('../../tools/statechart/ui/StatechartPanel.vue'), Extras]
> => Promise.all([import('../../tools/statechart/ui/StatechartPanel.vue'), loadExtras(game)])
const loadHistory = (): Promise<[typeof import('./HistoryPanel.vue'), Extras]> =>
  Promise.all([import('./HistoryPanel.vue'), loadExtras(game)])
</script>

<template>
  <LazyPart v-if="plays" v-slot="{ part }" name="The strategy" :load="loadStrategy"
    ><component :is="part.default" :table
  /></LazyPart>
  <LazyPart
    v-if="preferences.coach"
    v-slot="{ part }"
    name="The coach"
    :load="() => loadExtras(game)"
  >
    <component :is="part.coach" :snapshot :ledger="shownLedger" />
  </LazyPart>
  <LazyPart
    v-if="openPanels.chart"
    v-slot="{ part: [panel, extras] }"
    name="The statechart"
    :load="loadStatechart"
  >
    <component :is="panel.default" :game :table :extras />
  </LazyPart>
  <LazyPart
    v-if="openPanels.history"
    v-slot="{ part: [panel, extras] }"
    name="The history"
    :load="loadHistory"
  >
    <component :is="panel.default" :game :table :extras :live-ledger="ledger" />
  </LazyPart>
</template>
