<!-- Export and import. It opens every table first, so that a backup holds them all. -->
<script setup lang="ts">
import { openAllTables } from '../table/backups'
import { tablesOf } from '../table/tables'
import BackupContents from '../table/ui/BackupContents.vue'
import { dailyOf } from '../tools/daily/ui/open-daily'
import LazyPart from '../ui/LazyPart.vue'
import { useVisit } from '../ui/visit'
import { RECORDS } from './records'

const visit = useVisit()
const running = { daily: visit.once(dailyOf).getSnapshot().context.record }
</script>

<template>
  <LazyPart
    v-slot="{ part: tables }"
    name="Export and import"
    :load="() => openAllTables(visit.once(tablesOf))"
  >
    <BackupContents :tables :records="RECORDS" :running />
  </LazyPart>
</template>
