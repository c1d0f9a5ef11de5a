<!-- Sounds each press at a table, and its result. It shows nothing. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { watch } from 'vue'
import type { TableActor } from '../../../machines/table'
import { playSound } from '../../ui/sounds'
import { latestStep } from '../table-context'

const { table } = defineProps<{ table: TableActor }>()
const step = useSelector(table, ({ context }) => latestStep(context))
const winnings = useSelector(table, ({ context }) => context.ledger.totals.net)

watch([step, winnings], ([{ type }, now], [, before]) => {
  if (type !== 'game.started' && type !== 'game.typed') playSound(now - before)
})
</script>

<template><slot /></template>
