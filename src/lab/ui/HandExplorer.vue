<!-- The coach's advice for any three cards, from a fresh deck. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { FULL_DECK, repeatedCard, type Card } from '../../games/cards/card'
import type { Hand } from '../../games/cards/score'
import CardAdvice from '../../games/cards/ui/CardAdvice.vue'
import { nameOf, shortNameOf } from '../../games/cards/ui/names'
import PlayingCard from '../../games/cards/ui/PlayingCard.vue'
import FormField from '../../ui/FormField.vue'

const NAMES = Object.fromEntries(FULL_DECK.map((card) => [card, shortNameOf(card)]))
const hand = ref<[Card, Card, Card]>(['KS', '4H', '5D'])
const opening = computed((): Hand => [...hand.value])
const twice = computed(() => repeatedCard(hand.value))
</script>

<template>
  <section class="panel" aria-labelledby="explorer">
    <h2 id="explorer">Hand explorer</h2>
    <div class="explorer">
      <div class="hand">
        <div v-for="(card, index) in hand" :key="index" class="stack">
          <PlayingCard :card />
          <FormField v-model="hand[index]" :label="`Card ${index + 1}`" :options="NAMES" />
        </div>
      </div>
      <div class="stack">
        <p v-if="twice" class="bad" role="alert">
          A deck has only one {{ nameOf(twice) }}. Choose three different cards.
        </p>
        <CardAdvice v-else :knowledge="{ seen: [], opening, moves: [] }" />
        <p class="faint">
          The exact chance of winning after each move, from a fresh deck, playing best afterwards.
        </p>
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
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}

svg {
  width: min(100%, 6rem);
  margin: auto;
}
</style>
