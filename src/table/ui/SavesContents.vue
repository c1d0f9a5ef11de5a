<!-- Loads export and import. It opens every table first, so that a backup holds them all. -->
<script setup lang="ts">
import LazyPart from '../../ui/LazyPart.vue'
import type { SavedTable } from '../backups'
import { useApp } from './use-app'

const app = useApp()

function load(): Promise<[typeof import('./BackupContents.vue'), SavedTable[]]> {
  const tables = import('../backups').then(({ openAllTables }) => openAllTables(app))
  return Promise.all([import('./BackupContents.vue'), tables])
}
</script>

<template>
  <LazyPart v-slot="{ part: [contents, tables] }" name="Export and import" :load>
    <component :is="contents.default" :tables />
  </LazyPart>
</template>
