<!-- A game's chart editor, if the game has what that needs. -->
<script setup lang="ts">
import type { Table } from '../../../table/open-table'
import LazyPart from '../../../ui/LazyPart.vue'
import { loadStandard } from '../../statechart/ui/diagrams'
import ChartEditor from './ChartEditor.vue'
import type { Edit } from './edited-game'
import { editingOf } from './editable-games'

const { table } = defineProps<{ table: Table; edit?: Edit }>()
const editing = editingOf(table.game.id)
</script>

<template>
  <LazyPart
    v-if="editing"
    v-slot="{ part }"
    name="The editor"
    :load="() => loadStandard(table.game.id)"
  >
    <ChartEditor :editing :sources="part.sources" :table :edit />
  </LazyPart>
  <p v-else>This table’s chart cannot be edited.</p>
</template>
