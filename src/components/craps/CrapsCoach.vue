<!-- What the stake is worth from this roll on, and whether the dice look fair. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { crapsMachine } from '../../../machines/craps'
import { crapsPayouts } from '../../analysis/craps/odds'
import { chanceOfWinning, meanReturn } from '../../analysis/payouts'
import { typedBet, type CrapsRound } from '../../rules/craps/game'
import { DOLLAR, formatMoney } from '../../rules/money'
import type { Ledger } from '../../saves/ledger'
import '../../styles/data.css'
import DiceFairness from '../coach/DiceFairness.vue'
import { percent } from '../coach/figures'
import { useArrival } from '../common/use-arrival'
import { useAfterPaint } from '../common/use-after-paint'

const { snapshot, ledger } = defineProps<{
  snapshot: SnapshotFrom<typeof crapsMachine>
  ledger: Ledger<CrapsRound>
}>()
useArrival(useTemplateRef('panel'))

const shown = useAfterPaint(() => snapshot)
const history = useAfterPaint(() => ledger.history)
const game = computed(() => shown.value.context)
const openRolls = computed(() => (shown.value.matches('point') ? game.value.rolls : []))
const point = computed(() => (shown.value.matches('point') ? game.value.point : null))
const payouts = computed(() => crapsPayouts(point.value, openRolls.value.length - 1))
const stake = computed(() => {
  const typed = typedBet(game.value)
  return point.value ? game.value.stake : typed.ok ? typed.value : DOLLAR
})
const rolls = computed(() => [...history.value.flatMap((round) => round.rolls), ...openRolls.value])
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
