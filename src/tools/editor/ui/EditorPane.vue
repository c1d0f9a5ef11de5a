<!-- A game's chart editor, if the game has what that needs. -->
<script setup lang="ts">
import type { Table } from '../../../table/open-table'
import { recordOf } from '../../../table/store/records'
import LazyPart from '../../../ui/LazyPart.vue'
import { useVisit } from '../../../ui/visit'
import { loadStandard, type Drawn } from '../../statechart/ui/diagrams'
import { chartDrafts } from '../drafts'
import ChartEditor from './ChartEditor.vue'
import type { Edit } from './edited-game'
import { editingOf } from './editable-games'

const { table } = defineProps<{ table: Table; edit?: Edit }>()
const { id } = table.game
const editing = editingOf(id)
const drafts = recordOf(useVisit(), chartDrafts(id))

async function load(): Promise<Drawn> {
  return (await Promise.all([loadStandard(id), drafts.refresh()]))[0]
}
</script>

<template>
  <LazyPart v-if="editing" v-slot="{ part }" name="The editor" :load>
    <ChartEditor :editing :sources="part.sources" :table :edit />
  </LazyPart>
  <p v-else>This table’s chart cannot be edited.</p>
</template>
