<!-- The casino table's view. On a phone the dice, chips and Roll stay docked while the board scrolls. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'
import { FIXED } from '../controls'
import { sumUp } from '../settle'
import DicePanel from '../../../ui/DicePanel.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import PointPuck from '../../../ui/PointPuck.vue'
import ResultBadge from '../../../ui/ResultBadge.vue'
import { useChangeCount } from '../../../ui/use-change-count'
import BetTools from './BetTools.vue'
import { MAIN_REGIONS, SIDE_REGIONS } from './board'
import BoardRegion from './BoardRegion.vue'
import ChipRack from './ChipRack.vue'
import { itemTexts, messageText } from './wording'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  send: (event: CasinoEvent) => void
}>()

const { roll } = FIXED
const game = computed(() => snapshot.context)
const rollCount = useChangeCount(() => game.value.last)
const items = computed(() => itemTexts(game.value))
const net = computed(() => {
  const { message, last } = game.value
  return message.code === 'rolled' && last ? sumUp(last.items).net : 0
})
const isOver = computed(() => snapshot.matches('broke'))
const felt = useTemplateRef('felt')

/** In `broke` Reset does not ask, so the focus moves on before a doubled key can open the question. */
async function reset(): Promise<void> {
  const wasBroke = snapshot.matches('broke')
  send(FIXED.reset.event)
  await nextTick()
  if (wasBroke) felt.value?.focus('message')
}
</script>

<template>
  <FeltTable
    ref="felt"
    class="casino"
    :class="{ empty: !game.bets.length && !isOver }"
    :snapshot
    :net
    :is-over
  >
    <div class="status">
      <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
      <PointPuck :on="false" :class="{ away: game.point }" />
      <p class="difference">
        Unlike simple craps: many bets, real odds, and only a 7 beats the point.
      </p>
    </div>

    <BoardRegion v-for="region in MAIN_REGIONS" :key="region.area" :region :snapshot :send />
    <slot v-if="isOver" />
    <BetTools class="tools" :snapshot :send @reset="reset" />

    <div class="items">
      <h2 id="last-roll" class="caption">
        Last roll{{ items.length > 3 ? `: ${items.length} bets` : ''
        }}{{ game.last && !items.length ? ': no bet settled' : '' }}
      </h2>
      <div
        data-testid="outcome"
        role="status"
        aria-labelledby="last-roll"
        :tabindex="items.length > 3 ? 0 : undefined"
      >
        <span v-for="item in items" :key="`${rollCount} ${item}`">{{ `${item}. ` }}</span>
      </div>
    </div>

    <BoardRegion v-for="region in SIDE_REGIONS" :key="region.area" :region :snapshot :send />

    <div class="dock">
      <DicePanel :dice="game.last?.dice ?? null" />
      <ResultBadge v-if="net" :key="rollCount" :net />
      <MessageLine class="message" :text="messageText(game)" :message="game.message" />
      <div class="hand">
        <ChipRack />
        <MoneyLabel caption="Money" test-id="money" :amount="game.money" :change="net" />
        <button
          class="button primary"
          :data-key="roll.key"
          :disabled="!snapshot.can(roll.event)"
          @click="send(roll.event)"
        >
          {{ roll.label }}
        </button>
      </div>
    </div>
  </FeltTable>
</template>

<style scoped>
.felt.casino {
  --die: 2.125rem;
  --puck: 1.75rem;
  --cover: place / 1 / field / 2;

  grid-template: 'status' 'place' 'come' 'field' 'line' 'tools' 'items' 'come-points' 'dont-points' 'buy-lay' 'hardways' 'one-roll' 'dock' / minmax(
      0,
      1fr
    );
  gap: 4px;
  padding-bottom: 0;
}

.status {
  display: flex;
  grid-area: status;
  align-items: center;
  gap: 0.5rem;
  font: 700 1rem var(--serif);
  font-variant-numeric: lining-nums;
}

/* With a point on, the puck is on that number. */
.away {
  visibility: hidden;
}

.status > p:first-of-type {
  flex: 0 0 5.75rem;
  white-space: nowrap;
}

.difference {
  flex: 1;
  color: var(--dim-chalk);
  font: italic clamp(0.625rem, 1.6cqi, 0.875rem) / 1.15 var(--serif);
  text-align: right;
}

.tools {
  grid-area: tools;
}

.items {
  grid-area: items;
  padding: 0.25rem 0.5rem;
  border-radius: 8px;
  background: var(--well);
  font-size: 0.75rem;
}

.items h2 {
  color: var(--dim-chalk);
  font-family: inherit;
}

.items div {
  overflow-y: auto;
  height: 4.25rem;
  scrollbar-color: #fff8 transparent;
}

.dock {
  position: relative;
  z-index: 2;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  grid-area: dock;
  align-content: center;
  justify-content: center;
  gap: 4px;
  margin: 0 calc(-1 * clamp(8px, 3cqi, 24px));
  padding: 4px 6px 6px;
  border-top: 1px solid #fff3;
  background: #09301f;
}

.dock .message {
  flex: 1 1 10rem;
  font-size: clamp(0.75rem, 2.6cqi, 0.875rem);
}

.hand {
  --room: clamp(4rem, 80cqi - 12rem, 5.75rem);

  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
}

.hand > :not(:first-child) {
  flex: 1 1 3.75rem;
}

.hand > .button {
  padding: 0;
  font-size: 1.0625rem;
}

.badge {
  position: absolute;
  right: 0.5rem;
  bottom: calc(100% - 0.6em);
}

/* With nothing down, the Pass Line is what to press. */
.empty :deep([data-bet='pass'][aria-disabled='false']) {
  background: #f2cb6b26;
  box-shadow: inset 0 0 12px var(--gold);
}

/* Under large text, a dock would leave no room for the board. */
@container table (min-width: 16rem) {
  .dock {
    position: sticky;
  }
}

@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .felt.casino {
      --die: 3rem;

      grid-template:
        'status status'
        'dont-points hardways'
        'buy-lay hardways'
        'place one-roll'
        'come-points one-roll'
        'come one-roll'
        'field items'
        'line items'
        'tools tools'
        'dock dock' / minmax(0, 1fr) 23cqi;
      column-gap: 1rem;
    }

    .items div {
      height: 7rem;
    }

    .dock {
      gap: 0.5rem;
      padding: 6px 1rem;
    }

    .hand {
      flex: 0 1 26rem;
    }
  }
}

/* On its side, the dock stands beside the board. */
@media (max-height: 480px) {
  @container table (min-width: 35rem) {
    .felt.casino {
      --die: 3rem;
      --cover: place / 1 / line / 3;

      grid-template:
        'place place dock' 'line line dock' 'come field dock' 'tools tools dock' 'status status dock' 'items items dock'
        'come-points come-points dock' 'dont-points dont-points dock' 'buy-lay buy-lay dock' 'hardways hardways dock' 'one-roll one-roll dock'
        / 1fr 1fr 13.5rem;
      padding: 0 0 6px 8px;
    }

    .dock {
      top: 0;
      align-self: start;
      align-content: space-evenly;
      height: var(--table-height);
      margin: 0 0 0 4px;
      padding: 0 6px;
      border: 0;
    }

    .hand {
      row-gap: 6px;
    }

    .badge {
      --badge: 1rem;

      right: calc(100% - 1em);
      bottom: auto;
      top: 0;
    }
  }
}
</style>
