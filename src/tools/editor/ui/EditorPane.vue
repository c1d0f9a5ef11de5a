<!-- A game's chart editor, if the game has what that needs. -->
<script setup lang="ts">
import type { TableActor } from '../../../../machines/table'
import type { Sources } from '../../statechart/sources'
import ChartEditor from './ChartEditor.vue'
import { editingOf } from './editings'
import type { Edit } from './session'

const { id } = defineProps<{ id: string; sources: Sources; table: TableActor; edit?: Edit }>()
const editing = editingOf(id)
</script>

<template>
  <ChartEditor v-if="editing" :editing :sources :table :edit />
  <p v-else>This table’s chart cannot be edited.</p>
</template>
