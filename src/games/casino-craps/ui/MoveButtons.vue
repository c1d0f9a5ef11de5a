<!-- The row of moves that act on many bets at once, and the tabs that choose a pane. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '../../../core/money'
import { totalStaked } from '../layout'
import type { Pane } from './use-panes'
import { useCasino } from './use-table'

defineProps<{ pane: Pane }>()
const emit = defineEmits<{ show: [pane: Pane]; reset: [] }>()
const { table } = useCasino()
const isOver = computed(() => table.snapshot.hasTag('game-over'))
</script>

<template>
  <div class="moves">
    <button
      class="button"
      data-key="u"
      :disabled="!table.snapshot.can({ type: 'chip.undo' })"
      @click="table.send({ type: 'chip.undo' })"
    >
      Undo
    </button>
    <button
      class="button"
      data-key="a"
      :disabled="!table.snapshot.can({ type: 'bets.repeat' })"
      @click="table.send({ type: 'bets.repeat' })"
    >
      Repeat
    </button>
    <button
      class="button"
      data-key="m"
      :disabled="!table.snapshot.can({ type: 'odds.full' })"
      @click="table.send({ type: 'odds.full' })"
    >
      Full odds
    </button>
    <button
      class="button"
      data-key="w"
      :disabled="!table.snapshot.can({ type: 'winners.press' })"
      @click="table.send({ type: 'winners.press' })"
    >
      Press
    </button>
    <div class="tabs" :class="{ covered: isOver }">
      <button
        class="button tab"
        :aria-expanded="pane === 'more'"
        @click="emit('show', pane === 'more' ? 'layout' : 'more')"
      >
        More bets
      </button>
      <button
        class="button tab mine-tab"
        :aria-expanded="pane === 'mine'"
        @click="emit('show', pane === 'mine' ? 'layout' : 'mine')"
      >
        <span>My bets</span>
        <b data-testid="staked">{{ formatMoney(totalStaked(table.snapshot.context.bets)) }}</b>
      </button>
      <button
        v-if="isOver"
        class="button primary again"
        :disabled="!table.snapshot.can({ type: 'account.reset' })"
        @click="emit('reset')"
      >
        Reset account
      </button>
    </div>
  </div>
</template>

<style scoped>
.moves,
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

.tabs {
  position: relative;
  flex: 9 1 6rem;
}

/* At game over, Reset account takes the tabs' place. */
.covered .tab {
  visibility: hidden;
}

.moves .button {
  flex: 1 1 3rem;
  flex-direction: column;
  padding: 0;
  font-size: clamp(0.75rem, 1.5cqi, 0.875rem);
}

.moves .tab {
  flex-basis: 2.75rem;
  background: var(--well);
  border-style: none none solid;
  border-radius: 10px 10px 0 0;
}

.moves .mine-tab {
  flex-grow: 8;
  min-width: fit-content;
}

.moves .button.again {
  position: absolute;
  inset: 0;
  font-size: 0.875rem;
}

.tab b {
  color: #ffe29a;
}

.moves [aria-expanded='true'],
[aria-expanded='true'] b {
  background: var(--chalk);
  color: var(--rail);
}

@media (max-height: 480px) {
  @container table (min-width: 35rem) {
    .moves .button {
      flex-basis: 3.75rem;
    }

    .tabs {
      flex-basis: 100%;
    }

    .moves .tab {
      flex-grow: 1;
    }

    /* An edited game's banner leaves room for only one row of moves. */
    .banner ~ * .moves :is(.button, .tabs) {
      flex-basis: min-content;
    }
  }
}

/* With room, the tabs stand under the open drawer. */
@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .tabs {
      flex: 0 0 var(--drawer);
      margin-left: 9px;
    }

    .moves .tab {
      flex-grow: 1;
    }
  }
}
</style>
