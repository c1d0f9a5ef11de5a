<!-- A strategy as text, in the same editor as any chart. -->
<script setup lang="ts">
import { chartExtensions } from '../../editor/ui/code-mirror'
import CodeEditor from '../../editor/ui/CodeEditor.vue'
import { BET_NAMES } from '../../../games/casino-craps/strategy/chart'

const text = defineModel<string>({ required: true })

const results = Object.keys(BET_NAMES).flatMap((bet) => [`won.${bet}`, `lost.${bet}`])
const events = [
  'point.set',
  'point.made',
  'seven.out',
  'hits.2',
  'profit.100',
  'loss.100',
  ...results,
]
const extensions = chartExtensions({ events, guards: [], actions: [] }, () => undefined)
</script>

<template>
  <CodeEditor id="strategy" v-model="text" class="text" :extensions problem="" />
</template>

<style scoped>
.text {
  height: max(12rem, 100dvh - 20rem);
}
</style>
