<!-- Past rounds, newest first and a page at a time, each with its practice link. -->
<script setup lang="ts">
import { computed, nextTick, onMounted, onUnmounted, ref, toRefs, useTemplateRef, watch } from 'vue'
import { parseWhole } from '../../core/bet'
import type { Ledger } from '../../core/ledger'
import { formatCount, formatGain } from '../../core/money'
import type { Review } from '../../core/review'
import type { Chapter } from '../../games/game'
import CheckBox from '../../ui/CheckBox.vue'
import CopyButton from '../../ui/CopyButton.vue'
import { costText } from '../../ui/figures'
import FormField from '../../ui/FormField.vue'
import { address } from '../../ui/navigation'
import type { Table } from '../open-table'
import { placeIn } from './history-place'
import { absolute, playLink } from './play-link'

const PAGE = 10

const { table, ledger, reviews } = defineProps<{
  table: Table
  ledger: Ledger
  reviews: readonly Review[] | null
}>()
const { game } = table

const place = placeIn(table)
const { round: wanted, misplayedOnly } = toRefs(place)
const list = useTemplateRef('list')
const typed = ref('')
const problem = ref('')
watch(
  () => ledger.totals.rounds,
  (rounds) => {
    if (rounds !== place.rounds)
      Object.assign(place, { rounds, round: Infinity, isReplayed: false })
  },
  { immediate: true },
)

const first = computed(() => ledger.totals.rounds - ledger.history.length + 1)
const rounds = computed(() => {
  const all = ledger.history.map((round, index) => ({
    round,
    number: first.value + index,
    cost: reviews?.[index]?.cost ?? 0,
  }))
  return (reviews && misplayedOnly.value ? all.filter(({ cost }) => cost > 0) : all).reverse()
})
const top = computed(() => {
  const index = rounds.value.findLastIndex(({ number }) => number >= wanted.value)
  return Math.floor(Math.max(index, 0) / PAGE) * PAGE
})
const chapters = computed(() => game.chapters?.(ledger.history) ?? [])
const shown = computed(() => {
  const page = rounds.value.slice(top.value, top.value + PAGE)
  const chapterOf = (number = 0): Chapter | undefined =>
    chapters.value.findLast((one) => first.value + one.first <= number)
  return page.map((row, index) => {
    const chapter = chapterOf(row.number)
    const heading = chapter === chapterOf(page[index - 1]?.number) ? undefined : chapter
    const query = heading?.query ?? game.replayQuery?.(row.round)
    return { ...row, heading: heading?.title, link: query && `#/${game.id}?${query}` }
  })
})

async function show(number = Infinity): Promise<void> {
  place.isReplayed &&= number === wanted.value
  wanted.value = number
  problem.value = ''
  await nextTick()
  list.value?.querySelector<HTMLElement>(`#round-${number}`)?.focus()
}

function find(): void {
  const number = parseWhole(typed.value)
  const [least, most] = [first.value, ledger.totals.rounds]
  if (number.ok && number.value >= least && number.value <= most) {
    misplayedOnly.value = false
    void show(number.value)
  } else problem.value = `The rounds kept are ${formatCount(least)} to ${formatCount(most)}.`
}

function replay(round: number, link: string): void {
  Object.assign(place, { round, isReplayed: true })
  playLink(table, link)
}

onMounted(() => place.isReplayed && show(place.round))
// Only a way back from a practice game at this table returns to the round.
const here = address.value
onUnmounted(() => (place.isReplayed &&= address.value !== here && address.value.page === game.id))
</script>

<template>
  <CheckBox
    v-if="reviews?.some(({ cost }) => cost > 0) || (reviews && misplayedOnly)"
    v-model="misplayedOnly"
    label="Only misplayed rounds"
    @update:model-value="wanted = Infinity"
  />
  <ol ref="list" aria-label="Rounds">
    <li
      v-for="{ round, number, cost, link, heading } in shown"
      :key="number"
      class="row"
      :class="{ headed: heading }"
      :aria-current="number === wanted || undefined"
    >
      <h3 v-if="heading" :id="`heading-${number}`">{{ heading }}</h3>
      <p :id="`round-${number}`" tabindex="-1">
        <span class="faint">{{ formatCount(number) }}.</span>
        <b :class="{ good: round.net > 0, bad: round.net < 0 }">{{ formatGain(round.net) }}</b>
        <span>{{ game.describeRound(round) }}</span>
        <mark v-if="cost > 0">Misplayed: cost {{ costText(cost) }}</mark>
        <span v-if="round.reset" class="faint">Then a reset.</span>
      </p>
      <div v-if="link" class="row">
        <a
          class="button"
          :href="link"
          :aria-describedby="`${heading ? 'heading' : 'round'}-${number}`"
          @click.exact.prevent="replay(number, link)"
          >Replay</a
        >
        <CopyButton :text="() => absolute(link)">Copy link</CopyButton>
      </div>
    </li>
  </ol>
  <form v-if="ledger.history.length > PAGE" class="row" @submit.prevent="find">
    <FormField v-model="typed" label="Go to round" />
    <button class="button">Go</button>
    <button v-if="top > 0" type="button" class="button" @click="show(rounds[top - PAGE]?.number)">
      Newer
    </button>
    <button
      v-if="top + PAGE < rounds.length"
      type="button"
      class="button"
      @click="show(rounds[top + PAGE]?.number)"
    >
      Older
    </button>
    <p v-if="problem" role="alert" class="bad">{{ problem }}</p>
  </form>
</template>

<style scoped>
ol {
  padding: 0;
}

li {
  padding: 0.4rem 0;
  border-top: 1px solid var(--line);
}

li[aria-current] {
  padding-left: 0.5rem;
  border-left: 3px solid var(--accent);
}

h3 {
  flex: 1 1 9rem;
  font-size: inherit;
}

.headed {
  border-top: 2px solid var(--faint);
}

/* A heading's link belongs beside it, and its first round below both. */
.headed p {
  flex-basis: 100%;
  order: 1;
}

b {
  white-space: nowrap;
}

p {
  flex: 1 1 11rem;
  scroll-margin: 30vh;
}

form {
  align-items: end;
}

form .field {
  width: 5.5rem;
}

mark {
  padding: 0 0.4em;
  border-radius: 4px;
  background: var(--lit);
  color: inherit;
  white-space: nowrap;
}
</style>
