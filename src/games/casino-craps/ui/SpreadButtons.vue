<!-- The spreads of Place bets: a heading for each, and a button for each size. -->
<script setup lang="ts">
import { spreadSizes } from '../controls'
import { SPREADS, type Spread } from '../plans'
import { useCasino } from './use-table'

const emit = defineEmits<{ spread: [] }>()
const { table } = useCasino()
</script>

<template>
  <template v-for="spread in Object.keys(SPREADS) as Spread[]" :key="spread">
    <h2 class="caption" aria-hidden="true">{{ spread }}</h2>
    <button
      v-for="{ unit, text } in spreadSizes(table.snapshot.context, spread)"
      :key="unit"
      class="button"
      data-once
      :aria-label="`${text} ${spread}`"
      :disabled="!table.snapshot.can({ type: 'numbers.place', spread, unit })"
      @click="(table.send({ type: 'numbers.place', spread, unit }), emit('spread'))"
    >
      {{ text }}
    </button>
  </template>
</template>
