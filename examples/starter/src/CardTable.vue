<!-- The card table. It shows the chart's context and sends it events, and has no rule of its own. -->
<script setup lang="ts">
import { useMachine } from '@xstate/vue'
import { computed, ref } from 'vue'
import { listedCards } from './address'
import { faceOf, nameOf } from './cards'
import { cardsMachine, type CardsEvent } from './machines/cards'

const PLACES = [0, 1, 2]

const { snapshot, send } = useMachine(cardsMachine, { input: { listed: listedCards() } })
const typed = ref('')
const start = computed((): CardsEvent => ({ type: 'round.start', bet: Number(typed.value || NaN) }))
const hands = computed(() => {
  const { player, dealer, showsDealer } = snapshot.value.context
  return {
    dealer: PLACES.map((place) => (showsDealer ? dealer[place] : undefined)),
    player: PLACES.map((place) => player[place]),
  }
})
</script>

<template>
  <main>
    <h1>Three cards</h1>
    <section v-for="(hand, owner) in hands" :key="owner">
      <h2>{{ owner }}</h2>
      <div class="row" :data-testid="`${owner}-cards`">
        <template v-for="(card, place) in hand" :key="place">
          <span v-if="card" role="img" :aria-label="nameOf(card)" class="card" :class="card[1]">
            {{ faceOf(card) }}
          </span>
          <span v-else role="img" aria-label="Face-down card" class="card back" />
        </template>
      </div>
    </section>
    <div class="row">
      <button
        v-for="place in PLACES"
        :key="place"
        :disabled="!snapshot.can({ type: 'card.replace', place })"
        @click="send({ type: 'card.replace', place })"
      >
        Replace Card {{ place + 1 }}
      </button>
    </div>
    <div class="row">
      <label>Bet: $ <input v-model="typed" inputmode="numeric" /></label>
      <button :disabled="!snapshot.can(start)" @click="send(start)">Start</button>
      <button
        :disabled="!snapshot.can({ type: 'round.result' })"
        @click="send({ type: 'round.result' })"
      >
        Result
      </button>
    </div>
    <p data-testid="money">You have ${{ snapshot.context.money }}</p>
    <p data-testid="message" role="status">{{ snapshot.context.message }}</p>
  </main>
</template>
