<!-- What the stake is worth from this roll on, and whether the dice look fair. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { crapsChart } from '../../../../machines/craps'
import { oddsAt } from '../solver'
import { stagesOf, totalsAt } from '../stages'
import { typedBet, type CrapsRound } from '../rules'
import { DOLLAR, formatMoney } from '../../../core/money'
import type { Ledger } from '../../../core/ledger'
import '../../../ui/data.css'
import DiceFairness from '../../../ui/DiceFairness.vue'
import { percent } from '../../../ui/figures'
import { useArrival } from '../../../ui/use-arrival'
import { payTableOf, stageOf, stoppingOf } from './rule-book'

const { snapshot, ledger } = defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  ledger: Ledger<CrapsRound>
}>()
useArrival(useTemplateRef('panel'), { staysLow: true })

const game = computed(() => snapshot.context)
const openRolls = computed(() => (game.value.outcome ? [] : game.value.rolls))
const onlyWin = computed(() => {
  const stage = stageOf(snapshot)
  return String(totalsAt(stage).wins) === String(stage?.point) && stage?.point
})
const odds = computed(() => {
  const stages = stagesOf(snapshot.machine)
  return stages.ok ? oddsAt(stages.value, stageOf(snapshot), openRolls.value.length) : stages
})
const note = computed(() => {
  const { forfeits, canPay } = stoppingOf(snapshot.machine)
  const tiers = payTableOf(snapshot.machine).some(({ tier }) => tier)
    ? ', counting the pay tiers'
    : ''
  if (canPay) return `Exact${tiers}, for a player who stops early wherever that returns more.`
  const advice = forfeits
    ? ' A Point is always worth rolling out, since a forfeit returns nothing.'
    : ''
  return `Exact, from the next roll on${tiers}.${advice}`
})
const stake = computed(() => {
  const typed = typedBet(game.value)
  return openRolls.value.length ? game.value.stake : typed.ok ? typed.value : DOLLAR
})
const rolls = computed(() => [
  ...ledger.history.flatMap((round) => round.rolls),
  ...openRolls.value,
])
</script>

<template>
  <section ref="panel" class="panel" aria-label="Advice">
    <h2 class="sr-only">Advice</h2>
    <p v-if="!odds.ok">{{ `There are no exact odds for this chart. ${odds.problem}` }}</p>
    <dl v-else class="figures">
      <div>
        <dt>{{ onlyWin ? `Chance of making ${onlyWin}` : 'Chance of winning' }}</dt>
        <dd>{{ percent(odds.value.chance) }}</dd>
      </div>
      <div>
        <dt>Expected return on {{ formatMoney(stake) }}</dt>
        <dd>{{ formatMoney(stake * odds.value.returns) }}</dd>
      </div>
    </dl>
    <p v-if="odds.ok" class="faint">{{ note }}</p>
    <DiceFairness :rolls />
  </section>
</template>
