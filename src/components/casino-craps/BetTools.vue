<!-- The ways to change the bets without a chip: undo, clear, repeat, and take one down. -->
<script setup lang="ts">
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsMachine, CasinoEvent } from '../../../machines/casino-craps'
import { totalStaked } from '../../rules/casino-craps/layout'
import { spotOf } from '../../rules/casino-craps/spots'
import { formatMoney } from '../../rules/money'
import MoneyLabel from '../felt/MoneyLabel.vue'

defineProps<{
  snapshot: SnapshotFrom<typeof casinoCrapsMachine>
  send: (event: CasinoEvent) => void
}>()

const TOOLS = [
  { name: 'Undo', type: 'chip.undo', key: 'u' },
  { name: 'Clear', type: 'bets.clear', key: 'x' },
  { name: 'Repeat', type: 'bets.repeat', key: 'a' },
] as const
</script>

<template>
  <div class="tools">
    <button
      v-for="{ name, type, key } in TOOLS"
      :key
      class="button"
      :data-key="key"
      :disabled="!snapshot.can({ type })"
      @click="send({ type })"
    >
      {{ name }}
    </button>
    <MoneyLabel caption="Staked" test-id="staked" :amount="totalStaked(snapshot.context.bets)" />
    <div
      class="bets"
      role="group"
      aria-label="Your bets"
      :tabindex="snapshot.context.bets.length ? 0 : undefined"
    >
      <!-- The next bet slides under the pointer, so the second click of a double one is ignored. -->
      <button
        v-for="{ spot, stake } in snapshot.context.bets"
        :key="spot"
        class="button"
        :aria-label="`Take down ${spotOf(spot).name}, ${formatMoney(stake)}`"
        :disabled="!snapshot.can({ type: 'bet.remove', spot })"
        @click="$event.detail < 2 && send({ type: 'bet.remove', spot })"
      >
        {{ spotOf(spot).name }} {{ formatMoney(stake) }} ✕
      </button>
      <p v-if="!snapshot.context.bets.length">Your bets are listed here, to take down.</p>
    </div>
  </div>
</template>

<style scoped>
.tools {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
}

.bets {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 4px;
  overflow: auto hidden;
  min-height: var(--target);
  scrollbar-color: #fff6 transparent;
  scrollbar-width: thin;
}

.bets .button {
  flex: none;
  border-radius: 22px;
  outline-offset: -3px;
  background: var(--well);
  font-size: 0.75rem;
}

.bets p {
  flex: 1;
  color: var(--dim-chalk);
  font-size: 0.75rem;
  text-align: center;
}

@container seat (min-width: 720px) {
  .tools {
    grid-template-columns: repeat(4, 4.75rem) minmax(0, 1fr);
  }

  .bets {
    grid-column: auto;
  }
}
</style>
