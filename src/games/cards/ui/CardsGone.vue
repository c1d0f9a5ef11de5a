<!-- The whole deck by suit and rank, with the cards that have gone struck out. -->
<script setup lang="ts">
import { computed } from 'vue'
import { FULL_DECK, suitOf, without, type Card } from '../card'
import { SPECIAL, worthOf } from '../score'
import { nameOf, rankText } from '../names'
import { suitSignOf } from './short-name'

const { gone } = defineProps<{ gone: readonly Card[] }>()

const isSpecial = (card: Card): boolean => worthOf(card) === SPECIAL
const unseen = computed(() => without(FULL_DECK, gone))
const label = computed(
  () =>
    `Gone: ${
      FULL_DECK.filter((card) => gone.includes(card))
        .map(nameOf)
        .join(', ') || 'none'
    }`,
)
</script>

<template>
  <figure>
    <figcaption>
      <b>Cards gone: {{ gone.length }}.</b>
      <span>Of the {{ unseen.length }} unseen, {{ unseen.filter(isSpecial).length }} special.</span>
    </figcaption>
    <div role="img" :aria-label="label">
      <template v-for="(card, index) in FULL_DECK" :key="card"
        ><b v-if="index % 13 === 0">{{ suitSignOf(card) }}</b>
        <span
          :class="{
            gone: gone.includes(card),
            red: 'HD'.includes(suitOf(card)),
            special: isSpecial(card),
          }"
          >{{ rankText(card) }}</span
        ></template
      >
    </div>
  </figure>
</template>

<style scoped>
figure {
  container-type: inline-size;
  max-width: 34rem;
}

figcaption {
  margin-bottom: 0.25rem;
  font-size: 0.8125rem;
}

div {
  display: grid;
  grid-template-columns: repeat(14, minmax(0, 1fr));
  gap: 2px;
  font-size: clamp(12px, 3.8cqi, 0.8125rem);
  line-height: 1.8;
  text-align: center;
  white-space: nowrap;
}

div > span {
  border: 1px solid var(--line);
  border-radius: 3px;
  background: #fffdf6;
  color: #1d1f24;
}

div > .red {
  color: #b3261e;
}

div > .special {
  background: #ffe9a8;
}

div > .gone {
  border-color: transparent;
  background: none;
  color: var(--faint);
  text-decoration: line-through;
}
</style>
