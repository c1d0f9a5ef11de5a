<!-- Advice during a round, and a review of its decisions afterwards. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import { cardsChart } from '../../../../machines/cards'
import { reviewCardsRound } from '../review'
import { without } from '../card'
import { analysis } from '../analysis.build'
import { cardsUsed, ROUND_CARDS } from '../deal'
import { exploring } from '../exploring'
import { handLink } from '../hand-link'
import type { CardsSolution } from '../read-plans'
import { roundOf, seenBefore } from '../rules'
import { formatGain } from '../../../core/money'
import type { Result } from '../../../core/result'
import { lookUp } from '../../../explorer/position'
import '../../../ui/data.css'
import { costText, percent } from '../../../ui/figures'
import { useArrival } from '../../../ui/use-arrival'
import { counted } from '../../../core/wording'
import { choiceName } from './advice-wording'
import CardAdvice from './CardAdvice.vue'
import CardsGone from './CardsGone.vue'

defineOptions({ inheritAttrs: false })
const {
  snapshot,
  solution = analysis.solution,
  fewest = ROUND_CARDS,
} = defineProps<{
  snapshot: SnapshotFrom<typeof cardsChart>
  /** For an edited chart: what is known of it, and the fewest cards that it deals from. */
  solution?: Result<CardsSolution>
  fewest?: number
}>()
useArrival(useTemplateRef('panel'), { staysLow: true })

// A practice game ends with its address, so it must keep this tab.
const target = location.hash.includes('?') ? '_blank' : undefined

const knowledge = computed(() => {
  const { deal, verdict } = snapshot.context
  return deal && !verdict
    ? { seen: seenBefore(snapshot.context), opening: deal.opening, moves: deal.moves }
    : null
})
const round = computed(() => snapshot.context.verdict && roundOf(snapshot.context))
const turn = computed(() =>
  solution.ok
    ? solution.value.turns[lookUp(exploring, solution.value.positions, snapshot) ?? -1]
    : undefined,
)
const review = computed(() => {
  const plan = solution.ok && solution.value.reviewPlan
  return round.value && plan && reviewCardsRound(round.value, plan)
})
const gone = computed(() => {
  const { deal, verdict } = snapshot.context
  const shown = deal ? without(cardsUsed(deal), verdict ? [] : deal.dealer) : []
  return [...seenBefore(snapshot.context), ...shown]
})
const willShuffle = computed(() => {
  const { fresh, deck, stacks } = snapshot.context
  return round.value && (fresh || deck.length < fewest || stacks.length > 0)
})
const explored = computed(() => knowledge.value ?? (round.value && { ...round.value, moves: [] }))
</script>

<template>
  <section ref="panel" class="panel" aria-label="Advice">
    <h2 class="sr-only">Advice</h2>
    <div class="words stack">
      <CardAdvice v-if="solution.ok" :knowledge="turn ? knowledge : null" :turn />
      <p v-if="!solution.ok">{{ `There are no exact odds for this chart. ${solution.problem}` }}</p>
      <p v-else-if="knowledge && !turn">
        There are no exact odds from here. This round can never be settled, or what is left of it
        goes by a timer.
      </p>
      <p v-else-if="knowledge" class="faint">
        Exact chances of winning, playing best afterwards, counting
        {{ counted(knowledge.seen.length, 'card') }} seen in earlier rounds of this deck.
      </p>
      <template v-else-if="round && review">
        <ol aria-label="Review of the round">
          <li v-for="({ made, best, cost }, index) in review.steps" :key="index">
            <b :class="made.isBest ? 'good' : 'bad'"
              >{{ made.isBest ? '✓' : '✗' }} {{ choiceName(made.choice) }}</b
            >
            <span v-if="made.isBest">({{ percent(made.chance) }}) was a best move.</span>
            <span v-else>
              ({{ percent(made.chance) }}) cost {{ costText(cost) }} on average.
              {{ choiceName(best.choice) }} ({{ percent(best.chance) }}) was best.
            </span>
          </li>
        </ol>
        <p class="faint">
          The hand you stood on was worth
          <span class="amount">{{ formatGain(review.expected) }}</span>. The other
          <span class="amount">{{ formatGain(round.net - Math.round(review.expected)) }}</span> was
          luck.
        </p>
      </template>
      <p v-else>
        Press Start, and the coach will show each move’s exact chance of winning. It knows only the
        cards that you have seen.
      </p>
    </div>
    <CardsGone :gone />
    <div class="row">
      <a
        v-if="explored && snapshot.machine === cardsChart"
        class="button"
        :href="handLink(explored)"
        :target
        >Open this hand in the lab</a
      >
      <p v-if="willShuffle" class="faint">The next Start shuffles all 52.</p>
    </div>
  </section>
</template>

<style scoped>
.words {
  min-height: 11rem;
  gap: 0.5rem;
}

.row {
  min-height: var(--target);
}

ol {
  display: grid;
  gap: 0.25rem;
  padding: 0;
  list-style: none;
}
</style>
