<!-- The card game's view. Every `disabled` is the machine's answer, and what to press next stands out. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../../machines/cards'
import { wouldRefuse } from '../../../core/controls'
import BetField from '../../../ui/BetField.vue'
import CheckBox from '../../../ui/CheckBox.vue'
import ChipFace from '../../../ui/ChipFace.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import QuickChips from '../../../ui/QuickChips.vue'
import ResultBadge from '../../../ui/ResultBadge.vue'
import { netOf } from '../deal'
import CardFelt from './CardFelt.vue'
import { messageText } from '../wording'

const { snapshot } = defineProps<{
  snapshot: SnapshotFrom<typeof cardsChart>
  send: (event: CardsEvent) => void
  /** For an edited chart, in place of the standard game's. */
  message?: string
}>()

const game = computed(() => snapshot.context)
const net = computed(() => (game.value.verdict ? netOf(game.value.verdict, game.value.stake) : 0))
const isOver = computed(() => snapshot.hasTag('game-over'))
const needsBet = computed(() => wouldRefuse(snapshot, { type: 'round.start' }))
</script>

<template>
  <CardFelt :snapshot :send :net :is-over>
    <template #stake>
      <ResultBadge v-if="net" :net />
      <ChipFace v-else-if="game.deal" :amount="game.stake" aria-hidden="true" />
    </template>
    <template #default="{ play }">
      <div class="bet-row">
        <BetField
          label="Bet: $"
          :model-value="game.betText"
          :invalid="game.message.code === 'refused'"
          :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
          @update:model-value="send({ type: 'bet.edit', text: $event })"
          @enter="play({ type: 'round.start' })"
        />
        <button
          class="button"
          :class="{ primary: !needsBet }"
          data-key="s"
          :disabled="!snapshot.can({ type: 'round.start' })"
          @click="play({ type: 'round.start' })"
        >
          Start
        </button>
        <button
          class="button primary"
          data-key="r"
          :disabled="!snapshot.can({ type: 'round.result' })"
          @click="play({ type: 'round.result' })"
        >
          Result
        </button>
      </div>

      <div class="labels">
        <MessageLine :text="message ?? messageText(snapshot)" :message="game.message" />
        <MoneyLabel caption="Money" test-id="money" :amount="game.money" :change="net" />
      </div>
      <slot v-if="isOver" />

      <div class="extras">
        <QuickChips
          :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
          :is-next="needsBet"
          @pick="send({ type: 'bet.edit', text: $event })"
        />
        <CheckBox
          label="Fresh deck each round"
          :model-value="game.fresh"
          :disabled="!snapshot.can({ type: 'deck.option', fresh: !game.fresh })"
          @update:model-value="send({ type: 'deck.option', fresh: $event })"
        />
        <button
          class="button"
          :class="isOver ? 'primary' : 'quiet'"
          data-key="n"
          :disabled="!snapshot.can({ type: 'game.new' })"
          @click="send({ type: 'game.new' })"
        >
          New Game
        </button>
      </div>
    </template>
  </CardFelt>
</template>

<style scoped>
.bet-row,
.labels,
.extras {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 6px;
}

.bet-row {
  grid-area: bet;
}

.bet-row > * {
  flex: 1 1 4.5rem;
  font-size: 1rem;
}

.bet-row .bet {
  flex: 6 1 7.5rem;
}

.labels {
  grid-area: labels;
}

.labels > * {
  flex: 1 1 5.25rem;
}

.labels > :first-child {
  flex: 9 1 12rem;
}

.extras {
  grid-area: extras;
  gap: 4px;
}

.extras .check {
  flex: 1 1 5.25rem;
  justify-content: center;
  font-size: clamp(0.75rem, 1.8cqi, 0.8125rem);
  line-height: 1.15;
}

.extras > .button {
  width: 3.5rem;
  padding: 0;
  font-size: 0.8125rem;
}
</style>
