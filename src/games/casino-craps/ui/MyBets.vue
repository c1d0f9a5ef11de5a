<!-- Every bet that is down, with what can be done to it. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { CasinoEvent } from '../../../../machines/casino-craps'
import { formatMoney } from '../../../core/money'
import { reduceControls, takeDownControl, turnControl } from '../controls'
import { worksOnComeOut } from '../settle'
import { spotOf } from '../spots'
import { progressText, unitHint } from './spot-wording'
import { useTable } from './use-table'

const table = useTable()
const rows = computed(() => {
  const game = table.snapshot.context
  return game.bets.map((bet) => ({
    bet,
    name: spotOf(bet.spot).name,
    note: [
      bet.fee && `${formatMoney(bet.fee)} commission`,
      progressText(game, bet),
      unitHint(game, bet),
    ]
      .filter(Boolean)
      .join('; '),
    press: { type: 'winners.press', spot: bet.spot } satisfies CasinoEvent,
    less: reduceControls(game, bet),
    down: takeDownControl(bet.spot),
    turn: turnControl(bet),
  }))
})
</script>

<template>
  <ul v-if="rows.length" aria-label="Your bets">
    <li v-for="{ bet, name, note, press, less, down, turn } in rows" :key="bet.spot">
      <p>
        <b>{{ name }} {{ formatMoney(bet.stake) }}</b>
        <small>{{ note }}</small>
      </p>
      <button
        v-if="table.snapshot.can(press)"
        class="button"
        :aria-label="`Press ${name}`"
        @click="table.send(press)"
      >
        Press
      </button>
      <button
        v-for="{ label, event, amount } in less"
        :key="amount"
        class="button less"
        :aria-label="label"
        :disabled="!table.snapshot.can(event)"
        @click="table.send(event)"
      >
        {{ formatMoney(amount).replaceAll(',', '') }}
      </button>
      <button
        v-if="turn"
        class="button turn"
        role="checkbox"
        :aria-label="turn.label"
        :aria-checked="worksOnComeOut(bet)"
        :disabled="!table.snapshot.can(turn.event)"
        @click="table.send(turn.event)"
      />
      <button
        class="button down"
        :aria-label="`${down.label}, ${formatMoney(bet.stake)}`"
        :disabled="!table.snapshot.can(down.event)"
        @click="table.send(down.event)"
      />
    </li>
  </ul>
  <p v-else class="none">Your bets will be here, to take down, or turn on for the come-out.</p>
</template>

<style scoped>
ul {
  padding: 0;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 3px;
  padding: 3px 2px;
  border-bottom: 1px solid #fff2;
}

li p {
  display: grid;
  flex: 1 1 4.5rem;
  font-size: 0.75rem;
  line-height: 1.2;
}

small,
.none {
  color: var(--dim-chalk);
}

.none {
  padding: 0.75rem;
  font-size: 0.75rem;
  text-align: center;
}

.button {
  padding: 0 2px;
  outline-offset: -3px;
  background: var(--well);
  font-size: 0.75rem;
}

.less::before {
  content: '−';
}

.down::before {
  content: '✕';
}

.turn::before {
  font-size: 0.5625rem;
  content: 'come-out\a OFF';
  white-space: pre;
}

.turn[aria-checked='true'] {
  background: var(--chalk);
  color: var(--rail);
}

.turn[aria-checked='true']::before {
  content: 'come-out\a ON';
}
</style>
