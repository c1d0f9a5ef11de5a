<!-- Export and import. It reads every table and record first, so that a backup holds them all. -->
<script setup lang="ts">
import { openAllTables, type SavedTable } from '../table/backups'
import { recordOf } from '../table/store/records'
import { tablesOf } from '../table/tables'
import BackupContents from '../table/ui/BackupContents.vue'
import LazyPart from '../ui/LazyPart.vue'
import { useVisit } from '../ui/visit'
import { RECORDS } from './records'

const visit = useVisit()

async function load(): Promise<SavedTable[]> {
  await Promise.all(RECORDS.map((format) => recordOf(visit, format).refresh()))
  return openAllTables(visit.once(tablesOf))
}
</script>

<template>
  <LazyPart v-slot="{ part: tables }" name="Export and import" :load>
    <BackupContents :tables :records="RECORDS" />
  </LazyPart>
</template>
