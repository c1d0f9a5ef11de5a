<!-- The craps panel. Every `disabled` is the machine's answer. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { AnyMachineSnapshot, SnapshotFrom } from 'xstate'
import type { crapsChart, CrapsEvent } from '../../../../machines/craps'
import { roundOf } from '../rules'
import type { PayRow } from '../stages'
import { messageText, outcomeText } from '../wording'
import { wouldRefuse } from '../../../core/controls'
import { formatMoney } from '../../../core/money'
import BetField from '../../../ui/BetField.vue'
import DicePanel from '../../../ui/DicePanel.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import PointPuck from '../../../ui/PointPuck.vue'
import QuickChips from '../../../ui/QuickChips.vue'
import ResultBadge from '../../../ui/ResultBadge.vue'
import PayTable from './PayTable.vue'
import RollList from './RollList.vue'
import { PAY_TABLE, rowInPlay } from './pay-table'

const { snapshot, send, edited } = defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  send: (event: CrapsEvent) => void
  /** For an edited chart, these two stand in for what is said of the standard game. */
  message?: string
  edited?: { payRows: readonly PayRow[]; wouldForfeit(snapshot: AnyMachineSnapshot): boolean }
}>()

const game = computed(() => snapshot.context)
const hasEnded = computed(() => snapshot.hasTag('ended'))
const hasPoint = computed(() => snapshot.hasTag('point-on'))
const forfeits = computed(() => edited?.wouldForfeit(snapshot) ?? hasPoint.value)
const isOver = computed(() => snapshot.hasTag('game-over'))
const needsBet = computed(() => !hasPoint.value && wouldRefuse(snapshot, { type: 'game.new' }))
const net = computed(() => (game.value.outcome ? roundOf(game.value).net : 0))
const felt = useTemplateRef('felt')
const newGameButton = useTemplateRef('newGameButton')

/**
 * Roll and New Game. The focus never rests on New Game while a stake is down, where a stray key would
 * forfeit it; nor where it was around game over, so that a doubled key cannot stake a fresh account.
 */
async function press(event: CrapsEvent): Promise<void> {
  const wasOver = isOver.value
  send(event)
  await nextTick()
  const couldForfeit = game.value.stake > 0 && document.activeElement === newGameButton.value
  if (couldForfeit || wasOver !== isOver.value) felt.value?.focus('message')
}
</script>

<template>
  <FeltTable ref="felt" class="craps" :snapshot :net :is-over>
    <div class="throw">
      <PointPuck v-if="!net" :on="hasPoint" :point="game.point" />
      <DicePanel :dice="game.dice" :is-at-rest="game.rolls.length === 0" />
      <ResultBadge v-if="net" :net />
    </div>
    <div class="labels">
      <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
      <p data-testid="outcome" role="status" :class="game.outcome?.result">
        {{ outcomeText(game.outcome) }}
      </p>
    </div>
    <div class="progress">
      <RollList :rolls="game.rolls" />
      <PayTable :rows="edited?.payRows ?? PAY_TABLE" :current="rowInPlay(game)" />
    </div>
    <slot v-if="isOver" />

    <div class="controls">
      <div class="line">
        <MessageLine
          class="message"
          :text="message ?? messageText(snapshot)"
          :message="game.message"
        />
        <MoneyLabel
          class="money"
          caption="Account"
          test-id="money"
          :amount="game.money"
          :change="net"
        />
      </div>
      <div class="line bet-line">
        <BetField
          label="Bet: $"
          :model-value="game.betText"
          :invalid="game.message.code === 'refused'"
          hint-id="bet-hint"
          :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
          @update:model-value="send({ type: 'bet.edit', text: $event })"
          @enter="press({ type: hasEnded ? 'game.new' : 'dice.roll' })"
        />
        <QuickChips
          :disabled="!snapshot.can({ type: 'bet.edit', text: '1' })"
          :is-next="needsBet"
          @pick="send({ type: 'bet.edit', text: $event })"
        />
        <p id="bet-hint">{{ hasPoint ? 'This bet is for the next game' : '' }}</p>
      </div>
      <div class="line moves">
        <button
          class="button"
          :class="{ primary: !hasEnded && !needsBet }"
          data-key="r"
          :disabled="!snapshot.can({ type: 'dice.roll' })"
          @click="press({ type: 'dice.roll' })"
        >
          Roll
        </button>
        <p id="forfeit-hint">
          {{ forfeits ? `New Game forfeits ${formatMoney(game.stake)}` : '' }}
        </p>
        <!-- A double click is one press: in `broke`, a second would stake the fresh account. N never forfeits. -->
        <button
          ref="newGameButton"
          class="button"
          :class="{ primary: hasEnded && !needsBet, costly: forfeits }"
          data-key="n"
          :data-key-off="!hasEnded || undefined"
          data-once
          aria-describedby="forfeit-hint"
          :disabled="!snapshot.can({ type: 'game.new' })"
          @click="press({ type: 'game.new' })"
        >
          New Game
        </button>
      </div>
      <div class="line">
        <MoneyLabel class="staked" caption="Staked" test-id="staked" :amount="game.stake" />
        <p class="difference">
          {{ edited ? '' : 'Unlike casino craps: one bet, no craps numbers, and 11 can lose.' }}
        </p>
        <button
          class="button quiet reset"
          :disabled="!snapshot.can({ type: 'account.reset' })"
          @click="send({ type: 'account.reset' })"
        >
          Reset account
        </button>
      </div>
    </div>
  </FeltTable>
</template>

<style scoped>
.craps {
  --die: clamp(3.5rem - var(--banner, 0px) / 3, min(24cqi, var(--table-height) - 22rem), 8rem);
  --puck: calc(var(--die) * 0.7);
  --cover: progress;

  grid-template: 'throw' 1fr 'labels' 'progress' minmax(4.75rem, auto) 'controls' / minmax(0, 1fr);
}

.throw {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  align-content: center;
  justify-content: center;
  gap: calc(var(--die) * 0.14);
}

/* The puck is off once a game has ended, and the result takes its place. */
.throw .badge {
  --badge: clamp(1rem, var(--die) * 0.23, 2rem);

  order: -1;
}

.labels {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  font: 700 clamp(1rem, min(4.8cqi, 3.4dvh), 1.5rem) / 1.3 var(--serif);
  font-variant-numeric: lining-nums;
}

.labels .won {
  color: var(--gold);
}

.labels .lost {
  color: #ffd0c8;
}

.progress,
.controls {
  display: grid;
  grid-area: progress;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: inherit;
}

.controls {
  grid-area: controls;
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
}

.message {
  flex: 9 1 12rem;
}

.money {
  flex: 1 1 5.25rem;
}

.bet {
  flex: 1 1 7.5rem;
}

#bet-hint {
  width: 100%;
  min-height: 1.25em;
  color: var(--dim-chalk);
  font-size: 0.75rem;
  line-height: 1.25;
}

.moves .button {
  flex: 4 1 6rem;
  min-height: 3rem;
  padding: 0;
  font-size: 1.125rem;
}

.moves .button:last-child {
  flex: 1 1 6rem;
  font-size: 0.875rem;
}

#forfeit-hint {
  flex: 1 1 5.5rem;
  color: #ffd0c8;
  font-size: 0.8125rem;
  line-height: 1.2;
  text-align: center;
}

.costly {
  border: 1px dashed;
  color: #ffd0c8;
}

.staked {
  --room: 4.5rem;

  width: var(--room);
}

.difference {
  flex: 1 1 8rem;
  color: var(--dim-chalk);
  font: italic 0.75rem/1.2 var(--serif);
  text-align: center;
}

.reset {
  width: 4.5rem;
  padding: 0;
  font-size: 0.8125rem;
}

/* Under large text the forfeit stands between the two buttons, on a line of its own. */
@container table (max-width: 19.5rem) {
  #forfeit-hint {
    flex-basis: 100%;
    min-height: var(--target);
    align-content: center;
  }
}

@media (max-height: 480px) {
  @container table (min-width: 35rem) {
    .craps {
      --die: clamp(3.5rem, 10cqi, 6rem);

      grid-template:
        'throw controls' 1fr 'labels controls' 'progress controls' minmax(4.75rem, auto)
        / 1fr 1.05fr;
      column-gap: 12px;
      padding-inline: 8px;
    }
  }
}
</style>
