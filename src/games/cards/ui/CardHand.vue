<!-- Three cards, with their score once they are face up. After Result, what decided the round is lit. -->
<script setup lang="ts">
import { computed } from 'vue'
import { isReplaced, POSITIONS, type Move, type Position } from '../deal'
import { scoreHand, SPECIAL, worthOf, type Hand, type Verdict } from '../score'
import { nameOf } from './names'
import PlayingCard from './PlayingCard.vue'

const {
  owner,
  cards,
  verdict,
  moves = [],
} = defineProps<{
  owner: 'player' | 'dealer'
  /** Null while the hand is face down. */
  cards: Hand | null
  moves?: readonly Move[]
  verdict: Verdict | null
  /** Changes with every deal, so that the cards are seen to arrive. */
  dealCount: number
  /** The places that a tap would replace. */
  open?: readonly Position[]
}>()
const emit = defineEmits<{ tap: [position: Position] }>()

const score = computed(() => cards && scoreHand(cards))
const label = computed(() => {
  const whose = owner === 'player' ? 'Your hand' : 'Dealer’s hand'
  return `${whose}: ${cards?.map(nameOf).join(', ') ?? 'face down'}`
})

/** Rule 1 is won by the special cards, rule 2 by the others, and a tie by them all. */
function decides(position: Position): boolean {
  const card = cards?.[position - 1]
  if (!card || verdict?.winner !== owner) return false
  return verdict.rule === 3 || (worthOf(card) === SPECIAL) === (verdict.rule === 1)
}
</script>

<template>
  <div
    class="hand"
    :class="[
      owner,
      verdict && verdict.winner !== 'push' && (verdict.winner === owner ? 'winner' : 'loser'),
    ]"
  >
    <div class="heading">
      <h2 class="caption">{{ owner === 'player' ? 'You' : 'Dealer' }}</h2>
      <p v-if="score" class="score" :data-testid="`${owner}-score`">
        <span :class="{ deciding: verdict && verdict.rule !== 2 }"
          >{{ score.specials }} special</span
        >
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
      <!-- A tap is a second way to press the Replace button below, which serves the keyboard. -->
      <div
        v-for="position in POSITIONS"
        :key="position"
        class="place"
        :class="{ open: open?.includes(position), lit: decides(position) }"
        :style="{ '--place': position - 1 }"
        @click="open?.includes(position) && emit('tap', position)"
      >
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
  grid-template-rows: auto minmax(calc(4.5rem - var(--banner, 0px) / 3), 1fr);
  gap: 3px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.5em;
  min-height: 1.125rem;
  color: var(--dim-chalk);
  font-size: clamp(0.6875rem, min(1.9cqi, 2dvh), 0.8125rem);
}

h2 {
  font-family: inherit;
}

.score span {
  display: inline-block;
  padding: 0 0.5em;
  border-radius: 1em;
  background: var(--well);
  color: var(--chalk);
  font-weight: 600;
}

.loser .deciding {
  outline: 1px solid;
}

.winner .deciding {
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
  /* Nothing in it is measured against it: a query container would have its style worked out twice. */
  contain: size layout;
  position: relative;
}

.dealer .place {
  --wait: calc(var(--place) * 140ms);
}

.open {
  cursor: pointer;
}

/* The wrapper moves and not the picture, so the compositor can do it alone. */
.card {
  position: absolute;
  inset: 0;
  aspect-ratio: 5 / 7;
  max-width: 100%;
  max-height: 100%;
  margin: auto;
  border-radius: 8% / 5.7%;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.lit .card {
  outline: 3px solid var(--gold);
  box-shadow: 0 0 18px 4px var(--gold);
}

.loser .card {
  opacity: 0.7;
  rotate: calc(var(--place) * 5deg - 5deg);
  scale: 0.86;
}

.lit .card,
.loser .card {
  transition: 0.2s 0.55s;
}

.dealt {
  animation: deal 0.3s calc(var(--place) * 60ms) ease-out backwards;
}

.flipped {
  animation: turn 0.28s var(--wait, 0s) ease-in-out backwards;
}

/* The face is there from the start. A back lies over it until the card is edge on. */
.flipped::after {
  position: absolute;
  inset: 0;
  border: 6px solid #fffdf6;
  border-radius: inherit;
  animation: back calc(var(--wait, 0s) + 0.14s) step-end;
  background: #8c1d22;
  content: '';
  opacity: 0;
  pointer-events: none;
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
  font-size: min(0.625rem, 3.6cqi);
  translate: -50%;
}

@keyframes deal {
  from {
    transform: translate(-15%, -30%) rotate(-10deg) scale(0.8);
  }
}

@keyframes turn {
  50% {
    transform: scaleX(0) skewY(12deg);
  }
}

@keyframes back {
  from {
    opacity: 1;
  }
}
</style>
