<!-- What the stake is worth from this roll on, and whether the dice look fair. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { crapsChart } from '../../../../machines/craps'
import { analysis } from '../analysis.build'
import { exploring } from '../exploring'
import type { CrapsSolution } from '../stages'
import { typedBet, type CrapsRound } from '../rules'
import { DOLLAR, formatMoney } from '../../../core/money'
import type { Ledger } from '../../../core/ledger'
import type { Result } from '../../../core/result'
import { lookUp } from '../../../explorer/position'
import '../../../ui/data.css'
import DiceFairness from '../../../ui/DiceFairness.vue'
import { percent } from '../../../ui/figures'
import { useArrival } from '../../../ui/use-arrival'

const {
  snapshot,
  ledger,
  solution = analysis.solution,
} = defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  ledger: Ledger<CrapsRound>
  /** For an edited chart. */
  solution?: Result<CrapsSolution>
}>()
useArrival(useTemplateRef('panel'), { staysLow: true })

const game = computed(() => snapshot.context)
const openRolls = computed(() => (game.value.outcome ? [] : game.value.rolls))
const stage = computed(() =>
  solution.ok
    ? solution.value.stages[lookUp(exploring, solution.value.positions, snapshot) ?? -1]
    : undefined,
)
/** In the middle of a game, the chance is that of rolling it out, even where stopping returns more. */
const played = computed(() => (openRolls.value.length && stage.value?.rolledOut) || undefined)
const whyNone = computed(() =>
  solution.ok
    ? 'There are no exact odds from here. No game can be played to its end, or it goes by a timer.'
    : `There are no exact odds for this chart. ${solution.problem}`,
)
const note = computed(() => {
  const { best, rolledOut } = stage.value ?? {}
  if (!best) return ''
  const move = `The best move is ${best.way}.`
  if (!rolledOut || best.returns - rolledOut.returns < 1e-9)
    return `Exact, from the next move on. ${move}`
  const rolling = `Rolling it out, with ${rolledOut.way}, returns ${formatMoney(stake.value * rolledOut.returns)}.`
  const chance = played.value
    ? 'The chance is for rolling it out, and the return for'
    : 'Both are for'
  return `${move} ${chance} stopping early wherever that returns more. ${rolling}`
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
    <p v-if="!stage">{{ whyNone }}</p>
    <dl v-else class="figures">
      <div>
        <dt>
          {{
            played?.isPoint && game.point ? `Chance of making ${game.point}` : 'Chance of winning'
          }}
        </dt>
        <dd>{{ percent((played ?? stage.best).chance) }}</dd>
      </div>
      <div>
        <dt>Expected return on {{ formatMoney(stake) }}</dt>
        <dd>{{ formatMoney(stake * stage.best.returns) }}</dd>
      </div>
    </dl>
    <p v-if="stage" class="faint">{{ note }}</p>
    <DiceFairness :rolls />
  </section>
</template>
