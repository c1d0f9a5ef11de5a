<!-- Opens the table that the address names, saved or for practice, and hands it the tools. -->
<script setup lang="ts">
import { shallowRef } from 'vue'
import { fail, ok, type Result } from '../core/result'
import { loadGame } from '../games/load'
import type { Table } from '../table/open-table'
import { tablesOf } from '../table/tables'
import TablePage from '../table/ui/TablePage.vue'
import type { Edit } from '../tools/editor/ui/edited-game'
import LazyPart from '../ui/LazyPart.vue'
import { address } from '../ui/navigation'
import { onDemand } from '../ui/on-demand'
import { openPanels } from '../ui/open-panels'
import ProblemPage from '../ui/ProblemPage.vue'
import { useVisit } from '../ui/visit'

const StrategyPanel = onDemand(
  'The strategy',
  () => import('../tools/strategy/ui/StrategyPanel.vue'),
)
const MendButton = onDemand('The editor', () => import('../tools/editor/ui/MendButton.vue'))
const TableCharts = onDemand('The statechart', () => import('./TableCharts.vue'))

const tables = useVisit().once(tablesOf)
const asked = address.value
const { page, query } = asked
const edit = shallowRef<Edit>()

/** Opens the table that the address names, or says what is wrong with its practice link. */
async function open(): Promise<Result<Table>> {
  const game = await loadGame(page)
  if (![...game.parameters, 'chart'].some((name) => name in query))
    return ok(await tables.open(game))
  const input = (await game.loadLinkParser())(query)
  if (!input.ok) return input
  if (query.chart !== undefined) {
    const { openEdit } = await import('../tools/editor/ui/edited-game')
    const opened = await openEdit(game, query.chart)
    if (!opened.ok) return opened
    edit.value = opened.value
  }
  if (address.value !== asked) return fail('The address has changed.')
  if ('strategy' in query) openPanels.strategy = true
  return ok(tables.practise(edit.value?.game ?? game, input.value))
}
</script>

<template>
  <LazyPart v-slot="{ part: table }" name="This table" :load="open">
    <TablePage v-if="table.ok" :table="table.value">
      <template v-if="openPanels.strategy && page === 'casino-craps'" #strategy>
        <StrategyPanel :table="table.value" />
      </template>
      <template v-if="openPanels.chart" #statechart>
        <TableCharts :table="table.value" :edit />
      </template>
    </TablePage>
    <ProblemPage v-else title="This practice link has a mistake" :cause="table.problem" :back="page"
      ><MendButton v-if="typeof query.chart === 'string'" :id="page" :parameter="query.chart"
    /></ProblemPage>
  </LazyPart>
</template>
