<!-- Three cards, with their score once they are face up. -->
<script setup lang="ts">
import { computed } from 'vue'
import { isReplaced, POSITIONS, type Move } from '../deal'
import { scoreHand, type Hand, type Verdict } from '../score'
import { nameOf } from './names'
import PlayingCard from './PlayingCard.vue'

const {
  owner,
  cards,
  moves = [],
} = defineProps<{
  owner: Verdict['winner']
  /** Null while the hand is face down. */
  cards: Hand | null
  moves?: readonly Move[]
  verdict: Verdict | null
  /** Changes with every deal, so that the cards are seen to arrive. */
  dealCount: number
}>()

const score = computed(() => cards && scoreHand(cards))
const label = computed(() => {
  const whose = owner === 'player' ? 'Your hand' : 'Dealer’s hand'
  return `${whose}: ${cards?.map(nameOf).join(', ') ?? 'face down'}`
})
</script>

<template>
  <div class="hand" :class="owner">
    <div class="heading">
      <h2 class="caption" :class="{ winner: verdict?.winner === owner }">
        {{ owner === 'player' ? 'You' : 'Dealer' }}{{ verdict?.winner === owner ? ' ★' : '' }}
      </h2>
      <p v-if="score" class="score" :data-testid="`${owner}-score`">
        <span :class="{ deciding: verdict?.rule === 1 }">{{ score.specials }} special</span>
        {{ ' ' }}
        <span :class="{ deciding: verdict && verdict.rule > 1 }"
          >remainder {{ score.remainder }}</span
        >
      </p>
      <slot />
    </div>
    <div
      class="cards"
      :data-testid="`${owner}-cards`"
      role="group"
      :aria-label="label"
      tabindex="-1"
    >
      <div v-for="position in POSITIONS" :key="position" class="place">
        <!-- A new element each time: restarting animations on one slows Chromium over a long game. -->
        <div
          :key="`${dealCount} ${cards?.[position - 1]}`"
          class="card"
          :class="
            dealCount > 0 &&
            (isReplaced(moves, position) || (cards && owner === 'dealer') ? 'flipped' : 'dealt')
          "
        >
          <PlayingCard :card="cards?.[position - 1] ?? null" />
        </div>
        <span v-if="isReplaced(moves, position)" class="mark caption">Replaced</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.hand {
  display: grid;
  grid-template-rows: 1.25rem minmax(3.5rem, 1fr);
  gap: 3px;
  min-height: 5rem;
  contain: size layout;
}

.heading {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  color: var(--dim-chalk);
  font-size: clamp(0.6875rem, 3.3cqi, 0.875rem);
  white-space: nowrap;
}

h2 {
  font-family: inherit;
}

.winner {
  color: var(--gold);
}

.score span {
  padding: 1px 0.5em;
  border-radius: 1em;
  background: var(--well);
  color: var(--chalk);
  font-weight: 600;
}

.score .deciding {
  outline: 1px solid transparent;
  background: var(--gold);
  color: var(--on-gold);
}

.cards {
  display: grid;
  grid-template-columns: var(--card-columns);
  justify-content: center;
  gap: 6px;
  border-radius: 10px;
}

.place {
  position: relative;
}

/* The wrapper moves and not the picture, so the compositor can do it alone. */
.card {
  position: absolute;
  inset: 0;
  contain: strict;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
}

.place:nth-child(2) {
  --wait: 60ms;
}

.place:nth-child(3) {
  --wait: 120ms;
}

.dealt {
  animation: deal 0.3s var(--wait, 0s) ease-out backwards;
}

.flipped {
  animation: flip 0.3s ease-out;
}

.mark {
  position: absolute;
  bottom: -3px;
  left: 50%;
  padding: 0 0.5em;
  border: 1px solid var(--gold);
  border-radius: 1em;
  background: var(--rail);
  color: var(--gold);
  font-size: 0.625rem;
  translate: -50%;
}

@keyframes deal {
  from {
    transform: translate(-15%, -30%) rotate(-10deg) scale(0.8);
  }
}

@keyframes flip {
  from {
    transform: scaleX(0.1) skewY(8deg);
  }
}
</style>
