<!-- The daily ten for the address's date, or the practice of mistakes; and the calendar. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, onBeforeUnmount, watch } from 'vue'
import type { Ledger } from '../../../core/ledger'
import { game as cardGame } from '../../../games/cards'
import { POSITIONS, type CardsRound } from '../../../games/cards/deal'
import CardsGone from '../../../games/cards/ui/CardsGone.vue'
import { recordOf } from '../../../table/store/records'
import { tablesOf } from '../../../table/tables'
import HelpContents from '../../../table/ui/HelpContents.vue'
import LazyPart from '../../../ui/LazyPart.vue'
import { address, goTo } from '../../../ui/navigation'
import { onDemand } from '../../../ui/on-demand'
import { openPanels } from '../../../ui/open-panels'
import ProblemPage from '../../../ui/ProblemPage.vue'
import TableLayout from '../../../ui/TableLayout.vue'
import ToolDialog from '../../../ui/ToolDialog.vue'
import { useVisit } from '../../../ui/visit'
import { deckOf, misplaysIn } from '../puzzles'
import { DAILY } from '../record'
import { handsPlayed } from '../rules'
import DailyHelp from './DailyHelp.vue'
import DailyResult from './DailyResult.vue'
import DailyTable from './DailyTable.vue'
import { dateText, readDate } from './dates'
import DayCalendar from './DayCalendar.vue'
import { dailyOf } from './open-daily'
import { MISTAKES } from './drive-daily'
import { useToday } from './use-today'
import { TROUBLES } from './wording'

const DailyChart = onDemand('The statechart', () => import('./DailyChart.vue'))

const SHORTCUTS = [
  ...POSITIONS.map((position) => ({ label: `Replace Card ${position}`, key: String(position) })),
  { label: 'Result', key: 'r' },
  { label: 'Start', key: 's' },
]

const visit = useVisit()
const daily = visit.once(dailyOf)
const snapshot = useSelector(daily, (now) => now)
const { query } = address.value
const isPractice = 'practise' in query || 'practice' in query
const day = readDate(query)
const today = useToday()
const date = computed(
  () => snapshot.value.context.date ?? (day.ok && !isPractice ? day.value : null),
)

// A day that has been begun stays on show, and its result leads to the new one.
watch(today, (now) => {
  const isUntouched = date.value && handsPlayed(snapshot.value.context).length === 0
  if (isUntouched && !('date' in query)) daily.send({ type: 'day.open', date: now })
})

const title = computed(() => {
  const { trouble } = snapshot.value.context
  if (trouble) return TROUBLES[trouble]
  return date.value
    ? `The daily ten, ${dateText(date.value)}`
    : 'Your mistakes, until each is played right'
})
const seen = computed(() => {
  const [puzzle] = snapshot.value.context.puzzles
  return puzzle && snapshot.value.matches('playing') ? deckOf(puzzle).seen : []
})

let isLeft = false
async function begin(): Promise<void> {
  await recordOf(visit, DAILY).refresh()
  if (isLeft) return
  if (!isPractice) return day.ok ? daily.send({ type: 'day.open', date: day.value }) : undefined
  const ledger = (await visit.once(tablesOf).open(cardGame)).ledger.value
  if (!isLeft)
    daily.send({ type: 'mistakes.open', misplays: misplaysIn(ledger as Ledger<CardsRound>) })
}

scrollTo(0, 0)
onBeforeUnmount(() => {
  isLeft = true
  daily.send({ type: 'page.leave' })
})
</script>

<template>
  <ProblemPage v-if="!day.ok" title="This link has a mistake" :cause="day.problem" back="daily" />
  <TableLayout v-else has-panels class="daily" :class="{ charted: openPanels.chart }">
    <h1 class="sr-only">The daily ten</h1>
    <p class="strip" role="status" :class="{ trouble: snapshot.context.trouble }">{{ title }}</p>
    <LazyPart name="The daily ten" :load="begin">
      <DailyTable
        v-if="snapshot.children.cards"
        :snapshot
        :cards="snapshot.children.cards"
        :send="daily.send"
      />
      <DailyResult
        v-else-if="snapshot.matches('finished')"
        :date="snapshot.context.date"
        :hands="handsPlayed(snapshot.context)"
        :today
      />
    </LazyPart>
    <template #panels>
      <section v-if="seen.length" class="panel" aria-label="The deck">
        <CardsGone :gone="seen" />
      </section>
      <DailyChart v-if="openPanels.chart" />
      <section class="panel" aria-label="Past days">
        <button v-if="!isPractice" class="button" @click="goTo(MISTAKES)">
          Practise my mistakes
        </button>
        <DayCalendar :days="snapshot.context.record.days" :open="date" :today />
      </section>
    </template>
  </TableLayout>
  <ToolDialog name="help" title="How to play">
    <HelpContents :controls="SHORTCUTS"><DailyHelp /></HelpContents>
  </ToolDialog>
</template>

<style scoped>
.strip {
  display: grid;
  place-content: center;
  min-height: var(--strip);
  padding: 0 0.625rem;
  background: #0a402b;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 2.4cqi, 0.8125rem);
  line-height: 1.15;
  text-align: center;
}

.trouble {
  background: #43340f;
  color: #ffeebd;
}

@media (min-width: 1000px) and (min-height: 481px) {
  .daily:not(.charted) {
    grid-template-columns: minmax(0, 38rem) 23rem;
  }
}
</style>
