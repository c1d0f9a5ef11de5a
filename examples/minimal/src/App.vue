<!-- The card game. The chart has every rule; this shows its snapshot and sends it events. -->
<script setup lang="ts">
import { useMachine } from '@xstate/vue'
import {
  cardName,
  cardsChart,
  cardsMessage,
  formatMoney,
  parseAddress,
  parseCardsLink,
  playerHand,
  rankText,
  suitOf,
} from 'statehouse/machines'
import { computed, ref } from 'vue'

const link = parseCardsLink(parseAddress(location.hash).query)
const input = link.ok ? link.value : {}
const { snapshot, send } = useMachine(cardsChart, { input })
if (input.typed) send({ type: 'bet.edit', text: input.typed })

const POSITIONS = [1, 2, 3] as const

const bet = computed({
  get: () => snapshot.value.context.betText,
  set: (text) => send({ type: 'bet.edit', text }),
})

const FACE_DOWN = [null, null, null]
const hands = computed(() => {
  const { deal, verdict } = snapshot.value.context
  return {
    dealer: deal && verdict ? deal.dealer : FACE_DOWN,
    player: deal ? playerHand(deal) : FACE_DOWN,
  }
})

const hasLeft = ref(false)
</script>

<template>
  <p v-if="hasLeft">Thanks for playing. Reload the page for a new game.</p>
  <main v-else>
    <header>
      <h1>Three cards</h1>
      <div role="menubar">
        <button role="menuitem" aria-haspopup="menu" popovertarget="control">Control</button>
        <div id="control" role="menu" aria-label="Control" popover>
          <button role="menuitem" autofocus @click="hasLeft = true">Exit</button>
        </div>
      </div>
    </header>

    <section v-for="(hand, owner) in hands" :key="owner" :data-testid="`${owner}-cards`">
      <h2>{{ owner }}</h2>
      <template v-for="(card, place) in hand" :key="place">
        <span v-if="card" role="img" :aria-label="cardName(card)" :class="suitOf(card)">
          {{ rankText(card) }}
        </span>
        <span v-else role="img" aria-label="Face-down card" class="back" />
      </template>
    </section>

    <div class="row replace">
      <button
        v-for="position in POSITIONS"
        :key="position"
        :disabled="!snapshot.can({ type: 'card.replace', position })"
        @click="send({ type: 'card.replace', position })"
      >
        Replace Card {{ position }}
      </button>
    </div>

    <div class="controls">
      <div class="row">
        <label>
          Bet: $
          <input
            v-model="bet"
            inputmode="numeric"
            :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
          />
        </label>
        <button
          v-for="text in ['5', '10', '25']"
          :key="text"
          class="chip"
          :disabled="!snapshot.can({ type: 'bet.edit', text })"
          @click="send({ type: 'bet.edit', text })"
        >
          ${{ text }}
        </button>
      </div>

      <div class="row">
        <button
          :disabled="!snapshot.can({ type: 'round.start' })"
          @click="send({ type: 'round.start' })"
        >
          Start
        </button>
        <button
          :disabled="!snapshot.can({ type: 'round.result' })"
          @click="send({ type: 'round.result' })"
        >
          Result
        </button>
        <button :disabled="!snapshot.can({ type: 'game.new' })" @click="send({ type: 'game.new' })">
          New Game
        </button>
      </div>

      <p data-testid="money">You have {{ formatMoney(snapshot.context.money) }}</p>
      <p data-testid="message" role="status">{{ cardsMessage(snapshot) }}</p>
    </div>

    <p v-if="!link.ok" role="alert">{{ link.problem }} This game is shuffled instead.</p>
  </main>
</template>
