<!-- The craps table. It shows the chart's context and sends it events, and has no rule of its own. -->
<script setup lang="ts">
import { useMachine } from '@xstate/vue'
import { computed, ref } from 'vue'
import { listedDice } from './address'
import { crapsMachine } from './machines/craps'

const { snapshot, send } = useMachine(crapsMachine, { input: { listed: listedDice() } })
const game = computed(() => snapshot.value.context)
const typed = ref('10')
const bet = computed(() => Number(typed.value || NaN))
</script>

<template>
  <main>
    <h1>Craps</h1>
    <div class="row" data-testid="dice">
      <span
        v-for="(face, die) in game.dice"
        :key="die"
        role="img"
        :aria-label="`Die showing ${face}`"
        class="die"
      >
        {{ face }}
      </span>
    </div>
    <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
    <p data-testid="outcome" role="status">{{ game.outcome }}</p>
    <div class="row">
      <button
        :disabled="!snapshot.can({ type: 'dice.roll', bet })"
        @click="send({ type: 'dice.roll', bet })"
      >
        Roll
      </button>
      <button
        :disabled="!snapshot.can({ type: 'game.new', bet })"
        @click="send({ type: 'game.new', bet })"
      >
        New Game
      </button>
    </div>
    <div v-if="game.money !== null" class="row">
      <label>Bet: $ <input v-model="typed" inputmode="numeric" /></label>
      <p data-testid="money">Account: ${{ game.money.toFixed(2) }}</p>
    </div>
    <p role="status">{{ game.message }}</p>
  </main>
</template>
