<!-- The card game's view. Every `disabled` is the machine's answer. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../../machines/cards'
import { stateOf } from '../../../core/nesting'
import BetField from '../../../ui/BetField.vue'
import CheckBox from '../../../ui/CheckBox.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import QuickChips from '../../../ui/QuickChips.vue'
import { useBetText } from '../../../ui/use-bet-text'
import { useChangeCount } from '../../../ui/use-change-count'
import { counted } from '../../../ui/wording'
import { deckControl, FIXED, REPLACE } from '../controls'
import { playerHand } from '../deal'
import { cardsLeft } from '../rules'
import CardHand from './CardHand.vue'
import { messageText } from './wording'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof cardsChart>
  send: (event: CardsEvent) => void
}>()

const { bet, start, result, newGame } = FIXED
const game = computed(() => snapshot.context)
const freshDeck = computed(() => deckControl(game.value))
const betText = useBetText(() => game.value.betText, send)
const dealCount = useChangeCount(() => game.value.deal?.opening)
const felt = useTemplateRef('felt')

/** Makes a move, then rests the focus where a doubled key can do nothing. */
async function play(event: CardsEvent): Promise<void> {
  send(event)
  await nextTick()
  const { code } = game.value.message
  if (code !== 'refused') felt.value?.focus(code === 'settled' ? 'message' : 'player-cards')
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
      <p class="deck" data-testid="deck">{{ counted(cardsLeft(game), 'card') }} left</p>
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
        v-for="{ label, key, event } in REPLACE"
        :key="label"
        class="button"
        :data-key="key"
        :disabled="!snapshot.can(event)"
        @click="play(event)"
      >
        {{ label }}
      </button>
    </div>

    <div class="bet-row">
      <BetField
        v-model="betText"
        :control="bet"
        :invalid="game.message.code === 'refused'"
        :disabled="!snapshot.can(bet.event)"
        @enter="play(start.event)"
      />
      <button
        v-for="{ label, key, event } in [start, result]"
        :key="label"
        class="button primary"
        :data-key="key"
        :disabled="!snapshot.can(event)"
        @click="play(event)"
      >
        {{ label }}
      </button>
    </div>

    <div class="labels">
      <MessageLine
        :text="
          messageText(
            game,
            REPLACE.some(({ event }) => snapshot.can(event)),
          )
        "
        :message="game.message"
      />
      <MoneyLabel caption="Money" test-id="money" :amount="game.money" />
    </div>

    <div class="extras">
      <QuickChips :disabled="!snapshot.can(bet.event)" @pick="betText = $event" />
      <CheckBox
        :label="freshDeck.label"
        :model-value="game.fresh"
        :disabled="!snapshot.can(freshDeck.event)"
        @update:model-value="send(freshDeck.event)"
      />
      <button
        class="button"
        :class="{ primary: stateOf(snapshot) === 'game-over' }"
        :data-key="newGame.key"
        :disabled="!snapshot.can(newGame.event)"
        @click="send(newGame.event)"
      >
        {{ newGame.label }}
      </button>
    </div>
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
