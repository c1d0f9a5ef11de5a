<!-- A month of days, each a link to its ten, with the score of those that were played. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import '../../../ui/data.css'
import { HANDS_A_DAY, isFinished, scoreOf, type DailyRecord } from '../record'
import { dateOf, dateText } from './dates'
import { TODAY } from './drive-daily'
import { keptText } from './wording'

const { days, open, today } = defineProps<{
  days: DailyRecord['days']
  open: string | null
  today: string
}>()

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']
const month = ref(new Date(`${(open ?? today).slice(0, 7)}-01`))

function dayOf(day: number, monthsOn = 0): Date {
  return new Date(Date.UTC(month.value.getUTCFullYear(), month.value.getUTCMonth() + monthsOn, day))
}

function cellOf(day: number): {
  day: number
  date: string
  mark: string
  label: string
  isDone: boolean
} {
  const date = dateOf(dayOf(day).getTime())
  const hands = (days[date] ?? []).filter(({ kept }) => kept !== null)
  const isDone = isFinished(hands)
  const score = keptText(scoreOf(hands))
  const [mark, words] = isDone
    ? [score.replace(/\.\d/, ''), `, ${score} kept`]
    : hands.length
      ? [`${hands.length}/${HANDS_A_DAY}`, `, ${hands.length} of ${HANDS_A_DAY} played`]
      : ['', '']
  return { day, date, mark, label: dateText(date) + words, isDone }
}

const cells = computed(() =>
  Array.from({ length: dayOf(0, 1).getUTCDate() }, (_, index) => cellOf(index + 1)),
)
const title = computed(() =>
  dateText(dateOf(month.value.getTime()), { month: 'long', year: 'numeric' }),
)
const hasNext = computed(() => dateOf(dayOf(1, 1).getTime()) <= today)
</script>

<template>
  <div class="top">
    <button class="button" aria-label="Earlier month" @click="month = dayOf(1, -1)">‹</button>
    <h3 aria-live="polite">{{ title }}</h3>
    <button
      class="button"
      aria-label="Later month"
      :aria-disabled="!hasNext"
      @click="hasNext && (month = dayOf(1, 1))"
    >
      ›
    </button>
  </div>
  <div class="days" role="group" aria-label="Calendar">
    <span v-for="name in WEEKDAYS" :key="name" class="weekday faint" aria-hidden="true">{{
      name.charAt(0)
    }}</span>
    <component
      :is="date <= today ? 'a' : 'span'"
      v-for="{ day, date, mark, label, isDone } in cells"
      :key="date"
      class="day"
      :class="{ done: isDone, today: date === today }"
      :style="{ gridColumn: day === 1 ? month.getUTCDay() || 7 : undefined }"
      v-bind="
        date <= today
          ? {
              href: date === today ? TODAY : `#/daily?date=${date}`,
              'aria-current': date === open ? 'date' : undefined,
            }
          : { 'aria-hidden': true }
      "
    >
      <span class="sr-only">{{ label }}</span>
      <span aria-hidden="true">{{ day }}</span>
      <small v-if="mark" aria-hidden="true">{{ mark }}</small>
    </component>
  </div>
</template>

<style scoped>
.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  text-align: center;
}

[aria-disabled='true'] {
  opacity: 0.4;
}

.days {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 2px;
  font-size: min(0.875rem, 5vw);
  text-align: center;
}

.day {
  position: relative;
  display: grid;
  place-content: center;
  min-height: var(--target);
  border-radius: 8px;
  color: var(--faint);
  line-height: 1.15;
  text-decoration: none;
}

a.day {
  position: relative;
  background: var(--sunken);
  color: inherit;
}

a.done {
  background: var(--felt);
  color: var(--chalk);
}

small {
  font-size: max(12px, 0.75em);
  font-weight: 700;
}

.today span {
  font-weight: 800;
  text-decoration: underline;
}

[aria-current] {
  border: 2px solid var(--accent);
}
</style>
