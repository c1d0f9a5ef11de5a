<!-- A table's totals, money chart and past rounds, with the coach's marks while it is on. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { preferences } from '../../ui/preferences'
import { formatCount, formatGain, formatMoney } from '../../core/money'
import { HISTORY_LIMIT } from '../../core/ledger'
import type { Game } from '../../games/game'
import '../../ui/data.css'
import { useAfterPaint } from '../../ui/use-after-paint'
import { useArrival } from '../../ui/use-arrival'
import type { Table } from '../open-table'
import CoachSummary from './CoachSummary.vue'
import MoneyChart from './MoneyChart.vue'
import RoundList from './RoundList.vue'

const { table, reviewer } = defineProps<{
  table: Table
  reviewer: Awaited<ReturnType<Game['loadReviewer']>>
}>()
const { game } = table
const ledger = useAfterPaint(() => table.ledger.value)

useArrival(useTemplateRef('panel'))

const reviews = computed(() => {
  const review = preferences.coach && reviewer
  return review ? ledger.value.history.map((round) => review(round)) : null
})
</script>

<template>
  <section ref="panel" class="panel" aria-label="History">
    <h2>History</h2>
    <dl class="figures">
      <div>
        <dt>Rounds</dt>
        <dd>{{ formatCount(ledger.totals.rounds) }}</dd>
      </div>
      <div>
        <dt>Won</dt>
        <dd>{{ formatCount(ledger.totals.won) }}</dd>
      </div>
      <div>
        <dt>Lost</dt>
        <dd>{{ formatCount(ledger.totals.lost) }}</dd>
      </div>
      <div>
        <dt>Total bet</dt>
        <dd>{{ formatMoney(ledger.totals.staked) }}</dd>
      </div>
      <div>
        <dt>Winnings</dt>
        <dd>{{ formatGain(ledger.totals.net) }}</dd>
      </div>
      <div>
        <dt>Resets</dt>
        <dd>{{ formatCount(ledger.totals.resets) }}</dd>
      </div>
    </dl>
    <p class="faint">
      These totals are for all time, and fresh money is never winnings. The latest
      {{ formatCount(HISTORY_LIMIT) }} rounds are kept.
    </p>
    <template v-if="ledger.history.length">
      <MoneyChart :history="ledger.history" :fresh-money="game.startingMoney" />
      <CoachSummary v-if="reviews" :history="ledger.history" :reviews />
      <p v-else-if="reviewer" class="faint">Tick Coach to see how much of this was luck.</p>
      <RoundList :table :ledger :reviews />
    </template>
    <p v-else>Finish a round and it will appear here.</p>
  </section>
</template>
