<!-- The casino table's view. On a phone the dice, chips and Roll stay docked while the board scrolls. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'
import { FIXED } from '../controls'
import DicePanel from '../../../ui/DicePanel.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import PointPuck from '../../../ui/PointPuck.vue'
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
  <FeltTable ref="felt" class="casino" :snapshot>
    <div class="status">
      <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
      <PointPuck :on="false" :class="{ away: game.point }" />
      <p class="difference">
        Unlike simple craps: many bets, real odds, and only a 7 beats the point.
      </p>
    </div>

    <BoardRegion v-for="region in MAIN_REGIONS" :key="region.area" :region :snapshot :send />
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
      <MessageLine class="message" :text="messageText(game)" :message="game.message" />
      <div class="hand">
        <ChipRack />
        <MoneyLabel caption="Money" test-id="money" :amount="game.money" />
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
  --puck: 2rem;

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
  z-index: 2;
  bottom: 0;
  display: grid;
  grid-area: dock;
  grid-template-columns: auto 1fr;
  gap: 4px;
  margin: 0 calc(-1 * clamp(8px, 3cqi, 24px));
  padding: 4px 6px 6px;
  border-top: 1px solid #fff3;
  background: #09301f;
}

.dock .message {
  font-size: clamp(0.75rem, 2.6cqi, 0.875rem);
}

.hand {
  --room: clamp(4rem, 80cqi - 12rem, 5.75rem);

  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: auto minmax(0, 1fr) clamp(3.5rem, 20cqi, 7rem);
  align-items: center;
}

.hand > .button {
  padding: 0;
  font-size: 1.0625rem;
}

@media (min-height: 520px) {
  .dock {
    position: sticky;
  }
}

@container table (min-width: 720px) {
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
    grid-template-columns: auto 1fr auto;
    gap: 0.5rem;
    padding: 6px 1rem;
    border-radius: 0 0 14px 14px;
  }

  .hand {
    grid-column: auto;
    grid-template-columns: auto 6rem 6rem;
  }
}
</style>
