<!-- The ways to change the bets without a chip: undo, clear, repeat, take one down, and the slot's reset. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsMachine, CasinoEvent } from '../../../machines/casino-craps'
import { totalStaked } from '../../rules/casino-craps/layout'
import { spotOf, type SpotId } from '../../rules/casino-craps/spots'
import { formatMoney } from '../../rules/money'
import MoneyLabel from '../felt/MoneyLabel.vue'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof casinoCrapsMachine>
  send: (event: CasinoEvent) => void
}>()

const TOOLS = [
  { name: 'Undo', type: 'chip.undo', key: 'u' },
  { name: 'Clear', type: 'bets.clear', key: 'x' },
  { name: 'Repeat', type: 'bets.repeat', key: 'a' },
] as const

const list = useTemplateRef('list')
const canRemove = (spot: SpotId): boolean => snapshot.can({ type: 'bet.remove', spot })
const bets = computed(() =>
  snapshot.context.bets.toSorted((a, b) => Number(canRemove(b.spot)) - Number(canRemove(a.spot))),
)

/** The next bet slides under the pointer, so a double click counts once. A key rests on the list. */
function takeDown(spot: SpotId, { detail }: MouseEvent): void {
  if (detail > 1) return
  list.value?.focus({ preventScroll: true })
  send({ type: 'bet.remove', spot })
}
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
    <div ref="list" class="bets" role="group" aria-label="Your bets" tabindex="0">
      <button
        v-for="{ spot, stake } in bets"
        :key="spot"
        class="button"
        :aria-label="`Take down ${spotOf(spot).name}, ${formatMoney(stake)}`"
        :disabled="!canRemove(spot)"
        @click="takeDown(spot, $event)"
      >
        {{ spotOf(spot).name }} {{ formatMoney(stake) }} ✕
      </button>
      <p v-if="!bets.length">Your bets will be here, to take down.</p>
      <div class="last"><slot /></div>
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
  background: var(--well);
  font-size: 0.75rem;
}

.last {
  flex: none;
  margin-left: auto;
}

.tools :deep(:is(button, .bets)) {
  outline-offset: -3px;
  scroll-margin-bottom: 7.5rem;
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
