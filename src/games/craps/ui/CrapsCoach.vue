<!-- What the stake is worth from this roll on, and whether the dice look fair. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { crapsChart } from '../../../../machines/craps'
import { crapsPayouts } from '../odds'
import { chanceOfWinning, meanReturn } from '../../../core/payouts'
import { typedBet, type CrapsRound } from '../rules'
import { DOLLAR, formatMoney } from '../../../core/money'
import type { Ledger } from '../../../core/ledger'
import '../../../ui/data.css'
import DiceFairness from '../../../ui/DiceFairness.vue'
import { percent } from '../../../ui/figures'
import { useArrival } from '../../../ui/use-arrival'

const { snapshot, ledger } = defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  ledger: Ledger<CrapsRound>
}>()
useArrival(useTemplateRef('panel'), { staysLow: true })

const game = computed(() => snapshot.context)
const openRolls = computed(() => (snapshot.matches('point') ? game.value.rolls : []))
const point = computed(() => (snapshot.matches('point') ? game.value.point : null))
const payouts = computed(() => crapsPayouts(point.value, openRolls.value.length - 1))
const stake = computed(() => {
  const typed = typedBet(game.value)
  return point.value ? game.value.stake : typed.ok ? typed.value : DOLLAR
})
const rolls = computed(() => [
  ...ledger.history.flatMap((round) => round.rolls),
  ...openRolls.value,
])
</script>

<template>
  <section ref="panel" class="panel" aria-label="Advice">
    <h2 class="sr-only">Advice</h2>
    <dl class="figures">
      <div>
        <dt>{{ point ? `Chance of making ${point}` : 'Chance of winning' }}</dt>
        <dd>{{ percent(chanceOfWinning(payouts).valueOf()) }}</dd>
      </div>
      <div>
        <dt>Expected return on {{ formatMoney(stake) }}</dt>
        <dd>{{ formatMoney(stake * meanReturn(payouts).valueOf()) }}</dd>
      </div>
    </dl>
    <p class="faint">
      Exact, from the next roll on, counting the pay tiers. A Point is always worth rolling out,
      since a forfeit returns nothing.
    </p>
    <DiceFairness :rolls />
  </section>
</template>
