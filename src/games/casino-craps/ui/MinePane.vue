<!-- The pane behind My bets: the bets that are down, what acts on the whole table, and the last roll in full. -->
<script setup lang="ts">
import { computed } from 'vue'
import { rulesText } from '../table-rules'
import DrawerPane from './DrawerPane.vue'
import MyBets from './MyBets.vue'
import { useCasino } from './use-table'
import { itemTexts } from '../wording'

defineProps<{
  /** A number that changes with each roll, so that a result like the last is read out too. */
  rollCount: number
}>()
const emit = defineEmits<{ rules: []; reset: [] }>()
const { table } = useCasino()
const game = computed(() => table.snapshot.context)
</script>

<template>
  <DrawerPane label="My bets">
    <MyBets />
    <div class="tools">
      <button
        class="button"
        data-key="x"
        :disabled="!table.snapshot.can({ type: 'bets.clear' })"
        @click="table.send({ type: 'bets.clear' })"
      >
        Clear
      </button>
      <button
        class="button"
        :disabled="!table.snapshot.can({ type: 'rules.set', rules: game.rules })"
        @click="emit('rules')"
      >
        Table rules
      </button>
      <button
        v-if="!table.snapshot.hasTag('game-over')"
        class="button"
        :disabled="!table.snapshot.can({ type: 'account.reset' })"
        @click="emit('reset')"
      >
        Reset account
      </button>
    </div>
    <h2 id="last-roll" class="caption">Last roll</h2>
    <p data-testid="outcome" role="status" aria-labelledby="last-roll">
      <span v-for="item in itemTexts(game)" :key="`${rollCount} ${item}`">{{ `${item}. ` }}</span>
    </p>
    <p class="terms">
      <span>This table: {{ rulesText(game.rules) }}.</span>
      <span v-if="!table.edited"
        >Unlike simple craps: many bets, real odds, and only a 7 beats the point.</span
      >
    </p>
  </DrawerPane>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  margin: 6px 0;
}

.tools .button {
  flex: auto;
  padding: 0 4px;
  outline-offset: -3px;
  font-size: 0.8125rem;
}

h2.caption,
p {
  font-family: inherit;
  font-size: 0.75rem;
}

[role='status']:empty::before {
  content: 'No bet was settled.';
}

.terms {
  margin-top: 0.5rem;
  color: var(--dim-chalk);
}
</style>
