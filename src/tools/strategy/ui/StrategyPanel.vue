<!-- Reads the player's strategies, drafts and running strategy, and then shows the panel. -->
<script setup lang="ts">
import type { Table } from '../../../table/open-table'
import type { RecordFormat } from '../../../table/store/record-format'
import { recordOf } from '../../../table/store/records'
import LazyPart from '../../../ui/LazyPart.vue'
import { useVisit } from '../../../ui/visit'
import { STRATEGIES, STRATEGY_DRAFTS } from '../saved'
import { SITTING } from '../sitting'
import StrategyChooser from './StrategyChooser.vue'

defineProps<{ table: Table }>()
const visit = useVisit()
const formats: RecordFormat<unknown>[] = [STRATEGIES, STRATEGY_DRAFTS, SITTING]
const load = (): Promise<unknown> =>
  Promise.all(formats.map((one) => recordOf(visit, one).refresh()))
</script>

<template>
  <LazyPart name="The strategy" :load><StrategyChooser :table /></LazyPart>
</template>
