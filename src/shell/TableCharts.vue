<!-- A table's statechart panel, with the editor and the app's other machines. -->
<script setup lang="ts">
import type { Table } from '../table/open-table'
import type { Edit } from '../tools/editor/ui/edited-game'
import type { Subject } from '../tools/statechart/ui/moves'
import StatechartPanel from '../tools/statechart/ui/StatechartPanel.vue'
import { onDemand } from '../ui/on-demand'
import { useVisit } from '../ui/visit'
import { appSubject } from './app-subject'

const EditorPane = onDemand('The editor', () => import('../tools/editor/ui/EditorPane.vue'))

defineProps<{ table: Table; edit?: Edit }>()
const visit = useVisit()

const others: Record<string, () => Promise<Subject>> = {
  App: async () => appSubject(visit),
  Lab: async () => (await import('../tools/lab/ui/subject')).labSubject(visit),
  Daily: async () => (await import('../tools/daily/ui/subject')).dailySubject(visit),
}
</script>

<template>
  <StatechartPanel :table :others :draw="edit?.draw">
    <template #editor><EditorPane :table :edit /></template>
  </StatechartPanel>
</template>
