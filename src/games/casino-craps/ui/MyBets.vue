<!-- Every bet that is down, with what can be done to it. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { CasinoEvent } from '../../../../machines/casino-craps'
import { formatMoney } from '../../../core/money'
import { partsToTakeDown } from '../controls'
import { worksOnComeOut } from '../settle'
import { spotOf } from '../spots'
import { progressText, unitHint } from '../spot-wording'
import { useCasino } from './use-table'

const { table } = useCasino()
const rows = computed(() => {
  const game = table.snapshot.context
  return game.bets.map((bet) => ({
    ...bet,
    name: spotOf(bet.spot).name,
    note: [
      bet.fee && `${formatMoney(bet.fee)} commission`,
      progressText(game, bet),
      unitHint(game, bet),
    ]
      .filter(Boolean)
      .join('; '),
    parts: partsToTakeDown(game, bet),
    isOn: worksOnComeOut(bet),
  }))
})
const list = useTemplateRef('list')

/** If a press takes its own button away, the focus rests on the row that is there now, where a doubled key does nothing. */
async function change(event: CasinoEvent, row: number): Promise<void> {
  const pressed = document.activeElement
  table.send(event)
  await nextTick()
  if (pressed?.isConnected) return
  const names = [...(list.value?.querySelectorAll('p') ?? [])]
  const nearest = names[row] ?? names.at(-1)
  nearest?.focus({ preventScroll: true })
}
</script>

<template>
  <ul v-if="rows.length" ref="list" aria-label="Your bets">
    <li v-for="({ spot, stake, name, note, parts, isOn }, row) in rows" :key="spot">
      <p tabindex="-1">
        <b>{{ name }} {{ formatMoney(stake) }}</b>
        <small>{{ note }}</small>
      </p>
      <div class="actions">
        <button
          v-if="table.snapshot.can({ type: 'winners.press', spot })"
          class="button"
          :aria-label="`Press ${name}`"
          @click="change({ type: 'winners.press', spot }, row)"
        >
          Press
        </button>
        <button
          v-for="{ amount, text } in parts"
          :key="amount"
          class="button less"
          :aria-label="`Take ${text} off ${name}`"
          :disabled="!table.snapshot.can({ type: 'bet.reduce', spot, amount })"
          @click="change({ type: 'bet.reduce', spot, amount }, row)"
        >
          {{ text }}
        </button>
        <button
          v-if="spotOf(spot).comeOut"
          class="button turn"
          role="checkbox"
          :aria-label="`${name} works on the come-out`"
          :aria-checked="isOn"
          :disabled="!table.snapshot.can({ type: 'bet.turn', spot, isOn: !isOn })"
          @click="table.send({ type: 'bet.turn', spot, isOn: !isOn })"
        />
        <button
          class="button down"
          :aria-label="`Take down ${name}, ${formatMoney(stake)}`"
          :disabled="!table.snapshot.can({ type: 'bet.remove', spot })"
          @click="change({ type: 'bet.remove', spot }, row)"
        />
      </div>
    </li>
  </ul>
  <p v-else class="none">Your bets will be here, to take down, or turn on for the come-out.</p>
</template>

<style scoped>
ul {
  padding: 0;
}

li,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 3px;
}

li {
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
  font-weight: 400;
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
