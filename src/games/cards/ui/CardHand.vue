<!-- Three cards, with their score once they are face up. After Result, what decided the round is lit. -->
<script setup lang="ts">
import { computed } from 'vue'
import { isReplaced, POSITIONS, type Replacement, type Position } from '../deal'
import { scoreHand, SPECIAL, worthOf, type Hand, type Verdict } from '../score'
import { nameOf } from '../names'
import PlayingCard from './PlayingCard.vue'

const {
  owner,
  cards,
  verdict,
  dealCount,
  moves = [],
} = defineProps<{
  owner: 'player' | 'dealer'
  /** Null while the hand is face down. */
  cards: Hand | null
  moves?: readonly Replacement[]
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

function arrivalAt(position: Position): 'dealt' | 'flipped' | undefined {
  if (dealCount === 0) return undefined
  return isReplaced(moves, position) || (cards && owner === 'dealer') ? 'flipped' : 'dealt'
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
        <template v-for="card in [cards?.[position - 1] ?? null]" :key="`${dealCount} ${card}`">
          <div class="card" :class="arrivalAt(position)"><PlayingCard :card /></div>
          <div v-if="arrivalAt(position) === 'flipped'" class="card back" />
        </template>
        <span v-if="isReplaced(moves, position)" class="mark">Replaced</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.hand {
  display: flex;
  flex-direction: column;
  gap: 3px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.5em;
  min-height: 1.125rem;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, min(1.9cqi, 2dvh), 0.8125rem);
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
  display: flex;
  flex: 1 0 calc(4.5rem - var(--banner, 0px) / 3);
  justify-content: center;
  gap: 6px;
  border-radius: 10px;
}

.place {
  /* Nothing in it is measured against it: a query container would have its style worked out twice. */
  contain: size layout;
  position: relative;
  flex: 0 1 var(--place-width);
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

.lit .card:not(.back) {
  outline: 3px solid var(--gold);
  box-shadow: 0 0 18px 4px var(--gold);
}

.loser .card {
  opacity: 0.7;
  rotate: calc(var(--place) * 5deg - 5deg);
  scale: 0.86;
  transition: var(--result-time) linear(0 0% 50%, 0.7 58%, 1 68% 100%);
}

.dealt {
  animation: deal 0.36s ease-out;
}

.flipped {
  animation: turn var(--time) linear(0 0% var(--begins), 1 var(--edge-on), 0 var(--ends) 100%);
}

/* The face is there from the start, and this lies over it. Inside the face, it would need the main thread. */
.back {
  border: 6px solid #fffdf6;
  animation: turn-away var(--time) linear(0 0% var(--begins), 1 var(--edge-on) 100%);
  background: #8c1d22;
  pointer-events: none;
  transform: scaleX(0) skewY(12deg);
}

/* A dimmed back would show the face. */
.hand .card.back {
  opacity: 1;
}

/* The moments of a flip, as shares of its time. */
.flipped,
.back {
  --time: 0.28s;
  --begins: 0%;
  --edge-on: 50%;
  --ends: 100%;
}

.dealer :is(.flipped, .back) {
  --time: var(--result-time);
  --begins: calc(var(--place) * 13%);
  --edge-on: calc(var(--begins) + 13%);
  --ends: calc(var(--begins) + 26%);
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
  font-size: clamp(12px, 3.6cqi, 0.75rem);
  font-weight: 600;
  line-height: 1.2;
  translate: -50%;
}

@keyframes deal {
  from {
    transform: translate(calc(var(--place) * -100% - 15%), -30%) rotate(-10deg) scale(0.8);
  }
}

@keyframes turn {
  to {
    transform: scaleX(0) skewY(12deg);
  }
}

@keyframes turn-away {
  from {
    transform: none;
  }
}
</style>
