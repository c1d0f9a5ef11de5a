<!-- Picks the first round's cards for a link's `cards`. Any later rounds in it are left as they are. -->
<script setup lang="ts">
import { computed } from 'vue'
import { randomFrom } from '../../../core/random'
import { generatorFromSeed } from '../../../core/seed'
import PictureSelect from '../../../ui/PictureSelect.vue'
import { FULL_DECK } from '../card'
import { parseCard } from '../link'
import { withCardAt } from '../pick'
import { nameOf } from '../names'
import PlayingCard from './PlayingCard.vue'

const text = defineModel<string>({ required: true })

const GROUPS = [
  { name: 'Your hand', each: 'Your card', places: [0, 1, 2] },
  { name: 'Dealer’s hand', each: 'Dealer’s card', places: [3, 4, 5] },
  { name: 'To draw', each: 'Draw', places: [6, 7] },
]
const OPTIONS = [
  ['', 'Any card'] as const,
  ...FULL_DECK.map((card) => [card, nameOf(card)] as const),
]

const random = randomFrom(generatorFromSeed(String(Date.now())))
const rounds = computed(() => text.value.split(';'))
const cards = computed(() =>
  (rounds.value[0] ?? '').split(',').flatMap((one) => parseCard(one) ?? []),
)

function pick(place: number, code: string): void {
  const list = withCardAt(cards.value, place, parseCard(code), random)
  text.value = list.length ? rounds.value.with(0, list.join()).join(';') : ''
}
</script>

<template>
  <div class="hands">
    <fieldset v-for="{ name, each, places } in GROUPS" :key="name">
      <legend class="caption faint">{{ name }}</legend>
      <PictureSelect
        v-for="(place, index) in places"
        :key="place"
        :label="`${each} ${index + 1}`"
        :options="OPTIONS"
        :model-value="cards[place] ?? ''"
        @update:model-value="pick(place, $event)"
      >
        <PlayingCard :card="cards[place] ?? null" />
      </PictureSelect>
    </fieldset>
  </div>
  <p v-if="rounds.length > 1" class="faint">The link’s later rounds are kept.</p>
</template>

<style scoped>
.hands {
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem 0.625rem;
}

fieldset {
  display: grid;
  grid-auto-columns: 46px;
  grid-auto-flow: column;
  gap: 3px;
}

legend {
  padding: 0;
}
</style>
