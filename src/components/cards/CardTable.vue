<!-- The card game's view. Every `disabled` is the machine's answer. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { CardsEvent, cardsMachine } from '../../../machines/cards'
import { playerHand, POSITIONS } from '../../rules/cards/deal'
import { STARTING_MONEY } from '../../rules/cards/game'
import { formatMoney } from '../../rules/money'
import CheckBox from '../common/CheckBox.vue'
import ConfirmDialog from '../common/ConfirmDialog.vue'
import BetField from '../felt/BetField.vue'
import FeltTable from '../felt/FeltTable.vue'
import MessageLine from '../felt/MessageLine.vue'
import MoneyLabel from '../felt/MoneyLabel.vue'
import QuickChips from '../felt/QuickChips.vue'
import { useChangeCount } from '../felt/use-change-count'
import { counted } from '../felt/wording'
import CardHand from './CardHand.vue'
import { messageText } from './wording'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof cardsMachine>
  send: (event: CardsEvent) => void
}>()

const game = computed(() => snapshot.context)
const dealCount = useChangeCount(() => game.value.deal?.opening)
const felt = useTemplateRef('felt')
const isAsking = ref(false)

/** Makes a move, then rests the focus where a doubled key can do nothing. */
async function play(event: CardsEvent): Promise<void> {
  send(event)
  await nextTick()
  const { code } = game.value.message
  if (code !== 'refused') felt.value?.focus(code === 'settled' ? 'message' : 'player-cards')
}

function newGame(): void {
  isAsking.value = false
  send({ type: 'game.new' })
}

function askOrStartNewGame(): void {
  if (game.value.verdict && !snapshot.matches('game-over')) isAsking.value = true
  else newGame()
}
</script>

<template>
  <FeltTable ref="felt" class="card-table" :snapshot>
    <CardHand
      owner="dealer"
      :cards="game.verdict && game.deal && game.deal.dealer"
      :verdict="game.verdict"
      :deal-count
    >
      <p class="deck" data-testid="deck">{{ counted(game.deck.length, 'card') }} left</p>
    </CardHand>
    <CardHand
      owner="player"
      :cards="game.deal && playerHand(game.deal)"
      :moves="game.deal?.moves"
      :verdict="game.verdict"
      :deal-count
    />

    <div class="replace">
      <button
        v-for="position in POSITIONS"
        :key="position"
        class="button"
        :data-key="position"
        :disabled="!snapshot.can({ type: 'card.replace', position })"
        @click="play({ type: 'card.replace', position })"
      >
        Replace Card {{ position }}
      </button>
    </div>

    <div class="bet-row">
      <BetField
        :text="game.betText"
        :invalid="game.message.code === 'refused'"
        :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
        @edit="send({ type: 'bet.edit', text: $event })"
        @enter="play({ type: 'round.start' })"
      />
      <button
        class="button primary"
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
      <MessageLine :text="messageText(game)" :message="game.message" />
      <MoneyLabel caption="Money" test-id="money" :amount="game.money" />
    </div>

    <div class="extras">
      <QuickChips
        :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
        @pick="send({ type: 'bet.edit', text: $event })"
      />
      <CheckBox
        :model-value="game.fresh"
        :disabled="!snapshot.can({ type: 'deck.option', fresh: !game.fresh })"
        @update:model-value="send({ type: 'deck.option', fresh: $event })"
        >Fresh deck each round</CheckBox
      >
      <button
        class="button"
        :class="{ primary: snapshot.matches('game-over') }"
        data-key="n"
        :disabled="!snapshot.can({ type: 'game.new' })"
        @click="askOrStartNewGame"
      >
        New Game
      </button>
    </div>

    <ConfirmDialog
      v-if="isAsking"
      title="Start a new game?"
      :confirm="`Reset to ${formatMoney(STARTING_MONEY)}`"
      @confirm="newGame"
      @cancel="isAsking = false"
    >
      You have {{ formatMoney(game.money) }}. A new game starts again from
      {{ formatMoney(STARTING_MONEY) }}, with a full deck.
    </ConfirmDialog>
  </FeltTable>
</template>

<style scoped>
.card-table {
  --card-columns: repeat(3, minmax(0, 9.5rem));

  grid-template: 1fr 1fr repeat(4, auto) / minmax(0, 1fr);
}

.deck {
  grid-column: 3;
  font-size: 0.92em;
  text-align: right;
}

.replace {
  display: grid;
  grid-template-columns: var(--card-columns);
  justify-content: center;
  gap: 6px;
}

.replace .button {
  padding: 0;
  background: var(--well);
  font-size: clamp(0.75rem, 3.6cqi, 0.875rem);
}

.bet-row {
  display: grid;
  grid-template-columns: 1.7fr 1fr 1fr;
  gap: 6px;
}

.bet-row .button {
  font-size: 1rem;
}

.labels {
  display: grid;
  grid-template-columns: 1fr clamp(5.25rem, 20cqi, 8rem);
  gap: 4px;
}

.extras {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 4px;
}

.extras .check {
  max-width: 32cqi;
  font-size: clamp(0.6875rem, 3.3cqi, 0.875rem);
  line-height: 1.15;
}

.extras > .button {
  padding: 0 0.5rem;
  font-size: clamp(0.75rem, 3.6cqi, 0.875rem);
}
</style>
