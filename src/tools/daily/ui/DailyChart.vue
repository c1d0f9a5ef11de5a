<!-- The daily machine's live chart, or that of the card game which it has invoked. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, ref, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { useVisit } from '../../../ui/visit'
import ActorChart from '../../statechart/ui/ActorChart.vue'
import ChartPanel from '../../statechart/ui/ChartPanel.vue'
import { dailyOf } from './open-daily'
import { driveDaily } from './drive-daily'

const visit = useVisit()
const daily = visit.once(dailyOf)
const picked = ref<'daily' | 'cards'>('daily')
const cards = useSelector(daily, ({ children }) => children.cards)
watch(cards, (game) => game ?? (picked.value = 'daily'))
const driven = computed(() => {
  const own = driveDaily(visit)
  return picked.value === 'cards' && cards.value ? { ...own, actor: cards.value } : own
})
</script>

<template>
  <ChartPanel :chart="(driven.actor.getSnapshot() as AnyMachineSnapshot).machine">
    <template #tools>
      <select v-model="picked" class="button" aria-label="Machine">
        <option value="daily">Daily</option>
        <option v-if="cards" value="cards">Game</option>
      </select>
    </template>
    <ActorChart :key="driven.actor.sessionId" :driven />
  </ChartPanel>
</template>
