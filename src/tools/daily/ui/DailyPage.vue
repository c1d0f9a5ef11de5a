<!-- The daily ten for the address's date, or the practice of mistakes; and the calendar. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useSelector } from '@xstate/vue'
import { computed, nextTick, onBeforeUnmount, watch } from 'vue'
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
import DaysSummary from './DaysSummary.vue'
import { dailyOf } from './open-daily'
import { MISTAKES, TODAY } from './drive-daily'
import { useToday } from './use-today'
import { TROUBLES } from './wording'

const DailyChart = onDemand('The statechart', () => import('./DailyChart.vue'))

const SHORTCUTS = [
  ...POSITIONS.map((position) => ({ label: `Replace Card ${position}`, key: String(position) })),
  { label: 'Result', key: 'r' },
  { label: 'Start, Finish or Score', key: 's' },
  { label: 'Previous hand of a finished day', key: 'p' },
  { label: 'Next hand of a finished day', key: 'n' },
]

const visit = useVisit()
const daily = visit.once(dailyOf)
const snapshot = useSelector(daily, (now) => now)
const { hash, query } = address.value
const isPractice = 'practise' in query || 'practice' in query
const day = readDate(query)
const today = useToday()
const date = computed(
  () => snapshot.value.context.date ?? (day.ok && !isPractice ? day.value : null),
)

const isBehind = computed(
  () => date.value !== null && date.value < today.value && snapshot.value.matches('playing'),
)

function openToday(): void {
  if (date.value !== today.value) daily.send({ type: 'day.open', date: today.value })
}

/** A day that has been begun stays on show, and today's is offered. */
function moveOnIfUntouched(): void {
  const isUntouched = date.value && handsPlayed(snapshot.value.context).length === 0
  if (isUntouched && !('date' in query)) openToday()
}
watch(today, moveOnIfUntouched)

// After midnight a link to today leads to the address on show, which a browser takes for no change.
useEventListener('click', async ({ target, ctrlKey, metaKey, shiftKey }) => {
  if (hash !== TODAY || ctrlKey || metaKey || shiftKey) return
  if (!(target instanceof Element && target.closest(`a[href="${TODAY}"]`))) return
  openToday()
  await nextTick()
  scrollTo(0, 0)
  document.getElementById('message')?.focus({ preventScroll: true })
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
  // Exit took the page away, and left the machine where it was.
  if (!daily.getSnapshot().matches('away')) return moveOnIfUntouched()
  if (!isPractice) return day.ok ? daily.send({ type: 'day.open', date: day.value }) : undefined
  const ledger = (await visit.once(tablesOf).open(cardGame)).ledger.value
  if (!isLeft)
    daily.send({ type: 'mistakes.open', misplays: misplaysIn(ledger as Ledger<CardsRound>) })
}

scrollTo(0, 0)
onBeforeUnmount(() => (isLeft = true))
</script>

<template>
  <ProblemPage v-if="!day.ok" title="This link has a mistake" :cause="day.problem" back="daily" />
  <TableLayout
    v-else
    has-panels
    class="daily"
    :class="{ charted: openPanels.chart }"
    :style="{ '--strip': isBehind ? '44px' : undefined }"
  >
    <h1 class="sr-only">The daily ten</h1>
    <div class="strip" :class="{ lit: snapshot.context.trouble || isBehind }">
      <p role="status">
        <span>{{ title }}</span>
        <span v-if="isBehind && !snapshot.context.trouble">{{
          'date' in query ? 'This is an earlier day.' : 'Today has a new ten. This day is kept.'
        }}</span>
      </p>
      <a v-if="isBehind" :href="TODAY">Today’s ten</a>
    </div>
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
        @revisit="daily.send({ type: 'hand.revisit', index: $event })"
      />
    </LazyPart>
    <template #panels>
      <section v-if="seen.length" class="panel" aria-label="The deck">
        <CardsGone :gone="seen" />
      </section>
      <DailyChart v-if="openPanels.chart" />
      <section class="panel" aria-label="Past days">
        <DaysSummary :days="snapshot.context.record.days" />
        <button v-if="!isPractice" class="button" @click="goTo(MISTAKES)">
          Practise my mistakes
        </button>
        <DayCalendar
          :key="date ?? today"
          :days="snapshot.context.record.days"
          :open="date"
          :today
        />
      </section>
    </template>
  </TableLayout>
  <ToolDialog name="help" title="How to play">
    <HelpContents :controls="SHORTCUTS"><DailyHelp /></HelpContents>
  </ToolDialog>
</template>

<style scoped>
.strip {
  --focus: var(--chalk);

  display: flex;
  align-items: center;
  min-height: var(--strip);
  background: #0a402b;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 2.4cqi, 0.8125rem);
  line-height: 1.15;
  text-align: center;
}

.strip p {
  display: grid;
  flex: 1;
  padding: 0 0.625rem;
}

.strip p:not(:last-child) {
  padding-right: 0;
  text-align: left;
}

.strip a {
  display: grid;
  place-content: center;
  min-height: var(--target);
  padding: 0 0.625rem;
  outline-offset: -3px;
  color: inherit;
  font-weight: 700;
  text-underline-offset: 0.25em;
}

.lit {
  background: #43340f;
  color: #ffeebd;
}

@media (min-width: 1000px) and (min-height: 481px) {
  .daily:not(.charted) {
    grid-template-columns: minmax(0, 38rem) 23rem;
  }
}
</style>
