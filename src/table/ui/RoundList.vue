<!-- Past rounds, newest first and a page at a time, each with its practice link. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { formatCount, formatGain } from '../../core/money'
import type { Ledger } from '../../core/ledger'
import type { Review } from '../../core/review'
import type { Game, GameLinks } from '../../games/game'
import { costText } from '../../ui/figures'
import CheckBox from '../../ui/CheckBox.vue'
import CopyButton from '../../ui/CopyButton.vue'

const PAGE = 10

const { game, links, ledger, reviews } = defineProps<{
  game: Game
  links: GameLinks
  ledger: Ledger
  reviews: readonly Review[] | null
}>()

const list = useTemplateRef('list')
const page = ref(0)
const misplayedOnly = ref(false)
watch([misplayedOnly, () => ledger], () => (page.value = 0))

const rounds = computed(() => {
  const first = ledger.totals.rounds - ledger.history.length + 1
  const all = ledger.history.map((round, index) => ({
    round,
    number: first + index,
    cost: reviews?.[index]?.cost ?? 0,
  }))
  return (reviews && misplayedOnly.value ? all.filter(({ cost }) => cost > 0) : all).reverse()
})
const shown = computed(() =>
  rounds.value.slice(page.value * PAGE, (page.value + 1) * PAGE).map((row) => {
    const query = links.replayQuery?.(row.round)
    return { ...row, link: query && `#/${game.id}?${query}` }
  }),
)

function turn(pages: number): void {
  page.value += pages
  list.value?.focus()
}

function absolute(link: string): string {
  return new URL(link, location.origin + location.pathname).href
}
</script>

<template>
  <CheckBox
    v-if="reviews?.some(({ cost }) => cost > 0) || (reviews && misplayedOnly)"
    v-model="misplayedOnly"
    label="Only misplayed rounds"
  />
  <ol ref="list" aria-label="Rounds" tabindex="-1">
    <li v-for="{ round, number, cost, link } in shown" :key="number" class="row">
      <p :id="`round-${number}`">
        <span class="faint">{{ formatCount(number) }}.</span>{{ ' ' }}
        <b :class="{ good: round.net > 0, bad: round.net < 0 }">{{ formatGain(round.net) }}</b>
        <span>{{ ` ${game.describeRound(round)} ` }}</span>
        <mark v-if="cost > 0">Misplayed: cost {{ costText(cost) }}</mark>
        <span v-if="round.reset" class="faint"> Then a reset.</span>
      </p>
      <div v-if="link" class="row">
        <a class="button" :href="link" :aria-describedby="`round-${number}`">Replay</a>
        <CopyButton :text="() => absolute(link)">Copy link</CopyButton>
      </div>
    </li>
  </ol>
  <div v-if="rounds.length > PAGE" class="row">
    <button v-if="page > 0" class="button" @click="turn(-1)">Newer</button>
    <button v-if="(page + 1) * PAGE < rounds.length" class="button" @click="turn(1)">Older</button>
  </div>
</template>

<style scoped>
ol {
  padding: 0;
}

li {
  padding: 0.4rem 0;
  border-top: 1px solid var(--line);
}

p {
  flex: 1 1 9rem;
}

mark {
  padding: 0 0.4em;
  border-radius: 4px;
  background: var(--lit);
  color: inherit;
  white-space: nowrap;
}
</style>
