<!-- The coach, the statechart and the history. Each loads when it is first opened. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import type { Game, RoundWords } from '../../games/game'
import LazyPart from '../../ui/LazyPart.vue'
import { openPanels } from '../../ui/open-panels'
import { preferences } from '../../ui/preferences'

const { game, table } = defineProps<{
  game: Game
  table: TableActor
  snapshot: AnyMachineSnapshot
}>()

const ledger = useSelector(table, ({ context }) => context.ledger)
const shownLedger = useSelector(table, ({ context }) => (context.past ?? context).ledger)

const loadStatechart = (): Promise<typeof import('../../statechart/ui/StatechartPanel.vue')> =>
  import('../../statechart/ui/StatechartPanel.vue')

async function loadHistory(): Promise<[typeof import('./HistoryPanel.vue'), RoundWords]> {
  const [panel, { replayQuery }, { describeRound }] = await Promise.all([
    import('./HistoryPanel.vue'),
    game.loadLinks(),
    game.loadHistory(),
  ])
  return [panel, { replayQuery, describeRound }]
}
</script>

<template>
  <LazyPart v-if="preferences.coach" v-slot="{ part }" name="The coach" :load="game.loadCoach">
    <component :is="part.panel" :snapshot :ledger="shownLedger" />
  </LazyPart>
  <LazyPart v-if="openPanels.chart" v-slot="{ part }" name="The statechart" :load="loadStatechart">
    <component :is="part.default" :game :table />
  </LazyPart>
  <LazyPart
    v-if="openPanels.history"
    v-slot="{ part: [panel, words] }"
    name="The history"
    :load="loadHistory"
  >
    <component :is="panel.default" :game :table :words :live-ledger="ledger" />
  </LazyPart>
</template>
