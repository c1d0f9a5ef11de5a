<!-- A table's statechart panel, with the editor and the app's other machines. -->
<script setup lang="ts">
import type { Table } from '../table/open-table'
import type { Edit } from '../tools/editor/ui/edited-game'
import type { Driven } from '../tools/statechart/ui/moves'
import StatechartPanel from '../tools/statechart/ui/StatechartPanel.vue'
import { onDemand } from '../ui/on-demand'
import { useVisit } from '../ui/visit'
import { driveApp } from './drive-app'

const EditorPane = onDemand('The editor', () => import('../tools/editor/ui/EditorPane.vue'))

defineProps<{ table: Table; edit?: Edit }>()
const visit = useVisit()

const others: Record<string, () => Promise<Driven>> = {
  App: async () => driveApp(visit),
  Lab: async () => (await import('../tools/lab/ui/drive-lab')).driveLab(visit),
  Daily: async () => (await import('../tools/daily/ui/drive-daily')).driveDaily(visit),
}
</script>

<template>
  <StatechartPanel :table :others :draw="edit?.draw">
    <template #editor><EditorPane :table :edit /></template>
  </StatechartPanel>
</template>
