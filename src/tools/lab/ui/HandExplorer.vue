<!-- The coach's advice for any three cards: from a fresh deck, or as a link from the table left it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Query } from '../../../core/address'
import { FULL_DECK, repeatedCard, type Card } from '../../../games/cards/card'
import { isReplaced, playerHand, POSITIONS, type Position } from '../../../games/cards/deal'
import { parseHandLink } from '../../../games/cards/hand-link'
import type { Knowledge } from '../../../games/cards/odds'
import CardAdvice from '../../../games/cards/ui/CardAdvice.vue'
import CardsGone from '../../../games/cards/ui/CardsGone.vue'
import { nameOf } from '../../../games/cards/names'
import { shortNameOf } from '../../../games/cards/ui/short-name'
import PlayingCard from '../../../games/cards/ui/PlayingCard.vue'
import FormField from '../../../ui/FormField.vue'

const { query } = defineProps<{ query?: Query }>()

const NAMES = Object.fromEntries(FULL_DECK.map((card) => [card, shortNameOf(card)]))
const link = query && parseHandLink(query)
const knowledge = ref<Knowledge>(
  link?.ok ? link.value : { opening: ['KS', '4H', '5D'], moves: [], seen: [] },
)
const hand = computed(() => playerHand(knowledge.value))
const gone = computed(() => {
  const { seen, opening, moves } = knowledge.value
  return [...seen, ...opening, ...moves.map(({ card }) => card)]
})
const twice = computed(() => repeatedCard(gone.value))
const isFresh = computed(() => gone.value.length === POSITIONS.length)

function put(position: Position, card: Card): void {
  const { opening, moves } = knowledge.value
  if (isReplaced(moves, position))
    knowledge.value.moves = moves.map((move) =>
      move.position === position ? { position, card } : move,
    )
  else knowledge.value.opening = playerHand({ opening, moves: [{ position, card }] })
}
</script>

<template>
  <section class="panel" aria-labelledby="explorer">
    <h2 id="explorer">Hand explorer</h2>
    <p v-if="link && !link.ok" class="bad" role="alert">{{ link.problem }}</p>
    <div class="explorer">
      <div class="hand">
        <div v-for="position in POSITIONS" :key="position" class="stack">
          <PlayingCard :card="hand[position - 1] ?? null" />
          <FormField
            :model-value="hand[position - 1]"
            :label="`Card ${position}${isReplaced(knowledge.moves, position) ? ', replaced' : ''}`"
            :options="NAMES"
            @update:model-value="$event && put(position, $event)"
          />
        </div>
      </div>
      <div class="stack">
        <p v-if="twice" class="bad" role="alert">
          A deck has only one {{ nameOf(twice) }}.
          {{ isFresh ? 'Choose three different cards.' : 'Choose a card that has not gone.' }}
        </p>
        <CardAdvice v-else :knowledge />
        <p class="faint">
          The exact chance of winning after each move,
          {{ isFresh ? 'from a fresh deck' : 'counting the cards that have gone' }}, playing best
          afterwards.
        </p>
        <template v-if="!isFresh">
          <CardsGone :gone />
          <button class="button" @click="knowledge = { opening: hand, moves: [], seen: [] }">
            Use a fresh deck
          </button>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.explorer {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 1rem;
}

.hand {
  align-self: start;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}

svg {
  width: min(100%, 6rem);
  margin: auto;
}
</style>
