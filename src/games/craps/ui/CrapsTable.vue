<!-- The craps panel. Every `disabled` is the machine's answer. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { crapsChart, CrapsEvent } from '../../../../machines/craps'
import { FIXED } from '../controls'
import { tierInPlay } from '../rules'
import { formatMoney } from '../../../core/money'
import { stateOf } from '../../../core/nesting'
import BetField from '../../../ui/BetField.vue'
import DicePanel from '../../../ui/DicePanel.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import PointPuck from '../../../ui/PointPuck.vue'
import QuickChips from '../../../ui/QuickChips.vue'
import { useBetText } from '../../../ui/use-bet-text'
import PayTable from './PayTable.vue'
import RollList from './RollList.vue'
import { messageText, outcomeText } from './wording'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  send: (event: CrapsEvent) => void
}>()

const { bet, roll, newGame, reset } = FIXED
const game = computed(() => snapshot.context)
const betText = useBetText(() => game.value.betText, send)
const hasEnded = computed(() => snapshot.hasTag('ended'))
const hasPoint = computed(() => stateOf(snapshot) === 'point')
const felt = useTemplateRef('felt')
const newGameButton = useTemplateRef('newGameButton')

/**
 * Roll and New Game. The focus never rests on New Game while a stake is down, where a stray key would
 * forfeit it; nor where it was around game over, so that a doubled key cannot stake a fresh account.
 */
async function press(event: CrapsEvent): Promise<void> {
  const wasBroke = stateOf(snapshot) === 'broke'
  send(event)
  await nextTick()
  const couldForfeit = game.value.stake > 0 && document.activeElement === newGameButton.value
  if (couldForfeit || wasBroke !== (stateOf(snapshot) === 'broke')) felt.value?.focus('message')
}
</script>

<template>
  <FeltTable ref="felt" class="craps" :snapshot>
    <p class="difference">Unlike casino craps: one bet, no craps numbers, and 11 can lose.</p>
    <div class="throw">
      <PointPuck :on="hasPoint" :point="game.point" />
      <DicePanel :dice="game.dice" />
    </div>

    <div class="labels">
      <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
      <p data-testid="outcome" role="status" :class="game.outcome?.result">
        {{ outcomeText(game.outcome) }}
      </p>
    </div>
    <RollList :rolls="game.rolls" />
    <PayTable :current="tierInPlay(game)" />
    <MessageLine class="message" :text="messageText(game)" :message="game.message" />

    <div class="controls">
      <BetField
        v-model="betText"
        :control="bet"
        :invalid="game.message.code === 'refused'"
        hint-id="bet-hint"
        :disabled="!snapshot.can(bet.event)"
        @enter="press(hasEnded ? newGame.event : roll.event)"
      />
      <QuickChips class="chips" :disabled="!snapshot.can(bet.event)" @pick="betText = $event" />
      <p id="bet-hint" class="hint">{{ hasPoint ? 'This bet is for the next game' : '' }}</p>
      <p id="forfeit-hint" class="hint forfeit">
        {{ hasPoint ? `New Game forfeits ${formatMoney(game.stake)}` : '' }}
      </p>
      <button
        class="button"
        :class="{ primary: !hasEnded }"
        :data-key="roll.key"
        :disabled="!snapshot.can(roll.event)"
        @click="press(roll.event)"
      >
        {{ roll.label }}
      </button>
      <!-- A double click is one press: in `broke`, a second would stake the fresh account. -->
      <button
        ref="newGameButton"
        class="button"
        :class="{ primary: hasEnded }"
        :data-key="hasEnded ? newGame.key : undefined"
        aria-describedby="forfeit-hint"
        :disabled="!snapshot.can(newGame.event)"
        @click="$event.detail < 2 && press(newGame.event)"
      >
        {{ newGame.label }}
      </button>
    </div>

    <div class="account">
      <MoneyLabel caption="Account" test-id="money" :amount="game.money" />
      <MoneyLabel caption="Staked" test-id="staked" :amount="game.stake" />
      <button class="button" :disabled="!snapshot.can(reset.event)" @click="send(reset.event)">
        {{ reset.label }}
      </button>
    </div>
  </FeltTable>
</template>

<style scoped>
.craps {
  --die: clamp(3rem, min(22cqi, var(--table-height) - 24rem), 8rem);
  --puck: calc(var(--die) * 0.7);

  grid-template: auto 1fr repeat(6, auto) / minmax(0, 1fr);
}

.difference {
  color: var(--dim-chalk);
  font: italic clamp(0.6875rem, 2.6cqi, 0.875rem) / 1.2 var(--serif);
  text-align: center;
}

.throw {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: calc(var(--die) * 0.22);
}

.labels {
  display: flex;
  justify-content: space-between;
  font: 700 clamp(1rem, 4.8cqi, 1.5rem) / 1.3 var(--serif);
  font-variant-numeric: lining-nums;
  white-space: nowrap;
}

.won {
  color: var(--gold);
}

.lost {
  color: #ffd0c8;
}

.craps .message {
  min-height: calc(2.5em + 12px);
}

.controls {
  display: grid;
  grid-template-columns: 1fr 1fr;
  column-gap: 6px;
}

.chips {
  justify-content: center;
}

.hint {
  min-height: 1.125rem;
  color: var(--dim-chalk);
  font-size: clamp(0.625rem, 3cqi, 0.75rem);
  line-height: 1.125rem;
  white-space: nowrap;
}

.forfeit {
  display: flex;
  justify-content: end;
  min-width: 0;
}

.controls > .button {
  min-height: 3rem;
  font-size: 1.0625rem;
}

.account {
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  align-items: center;
}
</style>
