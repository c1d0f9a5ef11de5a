<!-- The daily machine's live chart, or that of the card game which it has invoked. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, ref, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import ActorChart from '../../statechart/ui/ActorChart.vue'
import ChartPanel from '../../statechart/ui/ChartPanel.vue'
import type { DailyActor } from './open-daily'
import { dailySubject } from './subject'

const { daily } = defineProps<{ daily: DailyActor }>()
const picked = ref<'daily' | 'cards'>('daily')
const cards = useSelector(daily, ({ children }) => children.cards)
watch(cards, (game) => game ?? (picked.value = 'daily'))
const subject = computed(() => {
  const own = dailySubject(daily)
  return picked.value === 'cards' && cards.value ? { ...own, actor: cards.value } : own
})
</script>

<template>
  <ChartPanel :chart="(subject.actor.getSnapshot() as AnyMachineSnapshot).machine">
    <template #tools>
      <select v-model="picked" class="button" aria-label="Machine">
        <option value="daily">Daily</option>
        <option v-if="cards" value="cards">Game</option>
      </select>
    </template>
    <ActorChart :key="subject.actor.sessionId" :subject />
  </ChartPanel>
</template>
