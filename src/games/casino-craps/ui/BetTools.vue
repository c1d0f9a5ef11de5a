<!-- The ways to change the bets without a chip: undo, clear, repeat, take one down, and reset. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'
import { FIXED, takeDownControl } from '../controls'
import { totalStaked } from '../layout'
import { spotOf, type SpotId } from '../spots'
import { formatMoney } from '../../../core/money'
import MoneyLabel from '../../../ui/MoneyLabel.vue'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  send: (event: CasinoEvent) => void
}>()
const emit = defineEmits<{ reset: [] }>()

const { undo, clear, repeat, reset } = FIXED
const list = useTemplateRef('list')
const canRemove = (spot: SpotId): boolean => snapshot.can(takeDownControl(spot).event)
const bets = computed(() =>
  snapshot.context.bets.toSorted((a, b) => Number(canRemove(b.spot)) - Number(canRemove(a.spot))),
)

/** The button goes, so the focus rests on the list. */
function takeDown(spot: SpotId): void {
  list.value?.focus({ preventScroll: true })
  send(takeDownControl(spot).event)
}
</script>

<template>
  <div class="tools">
    <button
      v-for="{ label, key, event } in [undo, clear, repeat]"
      :key="label"
      class="button"
      :data-key="key"
      :disabled="!snapshot.can(event)"
      @click="send(event)"
    >
      {{ label }}
    </button>
    <MoneyLabel caption="Staked" test-id="staked" :amount="totalStaked(snapshot.context.bets)" />
    <div ref="list" class="bets" role="group" aria-label="Your bets" tabindex="0">
      <button
        v-for="{ spot, stake } in bets"
        :key="spot"
        class="button"
        :aria-label="`${takeDownControl(spot).label}, ${formatMoney(stake)}`"
        :disabled="!canRemove(spot)"
        @click="takeDown(spot)"
      >
        {{ spotOf(spot).name }} {{ formatMoney(stake) }} ✕
      </button>
      <p v-if="!bets.length">Your bets will be here, to take down.</p>
      <div class="last">
        <button class="button" :disabled="!snapshot.can(reset.event)" @click="emit('reset')">
          {{ reset.label }}
        </button>
      </div>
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

.bets > .button {
  flex: none;
  border-radius: 22px;
  background: var(--well);
  font-size: 0.75rem;
}

.last {
  flex: none;
  margin-left: auto;
}

.tools :is(button, .bets) {
  outline-offset: -3px;
  scroll-margin-bottom: 7.5rem;
}

.bets p {
  flex: 1;
  color: var(--dim-chalk);
  font-size: 0.75rem;
  text-align: center;
}

@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .tools {
      grid-template-columns: repeat(4, 4.75rem) minmax(0, 1fr);
    }

    .bets {
      grid-column: auto;
    }
  }
}
</style>
