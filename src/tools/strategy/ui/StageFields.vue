<!-- One stage of the form: its bets, what it does with a win, and where it leads. -->
<script setup lang="ts">
import {
  BET_NAMES,
  isOdds,
  usualComeOut,
  type BetName,
} from '../../../games/casino-craps/strategy/chart'
import CheckBox from '../../../ui/CheckBox.vue'
import FormField from '../../../ui/FormField.vue'
import { KINDS, type BetDraft, type StageDraft, type WayDraft } from '../draft'
import { WIN_NAMES } from '../machine'

defineProps<{ number: number; stages: Record<string, string> }>()
const stage = defineModel<StageDraft>({ required: true })
const emit = defineEmits<{ remove: [] }>()

const WHEN = { '': 'Always', point: 'Point on' }
const UP_TO = {
  '': 'No limit',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((count) => [count, String(count)])),
}
const COME_OUT = { '': 'As usual', on: 'On', off: 'Off' }
const FIGURES: Partial<Record<string, [label: string, usual: string]>> = {
  'hits.': ['Hits', '2'],
  'profit.': ['Dollars', '100'],
  'loss.': ['Dollars', '100'],
}

function setBet(draft: BetDraft, bet: string): void {
  draft.bet = bet
  draft.units = isOdds(bet as BetName) ? 'full' : draft.units.replace('full', '1')
  if (!usualComeOut(bet as BetName)) draft.comeOut = ''
}

function setKind(way: WayDraft, kind: string): void {
  Object.assign(way, { kind, detail: FIGURES[kind]?.[1] ?? stage.value.bets[0]?.bet ?? 'pass' })
}

function addBet(): void {
  const unused = (bet: string): boolean => !stage.value.bets.some((one) => one.bet === bet)
  const draft = { bet: '', units: '1', when: '', upTo: '', comeOut: '' }
  setBet(draft, ['pass', 'place-6', 'place-8', ...Object.keys(BET_NAMES)].find(unused) ?? 'pass')
  stage.value.bets.push(draft)
}
</script>

<template>
  <fieldset class="stage">
    <legend>Stage {{ number }}{{ number === 1 ? ', where it starts' : '' }}</legend>
    <div class="line">
      <FormField v-model="stage.name" label="Stage name" mode="text" class="wide" />
      <CheckBox v-if="number > 1" v-model="stage.isFinal" label="Stop here" />
      <button
        v-if="number > 1"
        type="button"
        class="button"
        :aria-label="`Remove stage ${number}`"
        @click="emit('remove')"
      />
    </div>
    <template v-if="!stage.isFinal">
      <div
        v-for="(bet, index) in stage.bets"
        :key="index"
        class="line"
        role="group"
        :aria-label="`Bet ${index + 1}`"
      >
        <FormField
          label="Keep up"
          class="wide bet"
          :options="BET_NAMES"
          :model-value="bet.bet"
          @update:model-value="setBet(bet, $event)"
        />
        <FormField v-model="bet.units" label="Units" mode="text" class="narrow" />
        <FormField
          v-if="/^(dont-)?come$/.test(bet.bet)"
          v-model="bet.upTo"
          label="Numbers"
          :options="UP_TO"
        />
        <FormField v-else v-model="bet.when" label="Put down" :options="WHEN" />
        <FormField
          v-if="usualComeOut(bet.bet as BetName)"
          v-model="bet.comeOut"
          label="Come-out"
          :options="COME_OUT"
        />
        <button
          type="button"
          class="button"
          :aria-label="`Remove bet ${index + 1}`"
          @click="stage.bets.splice(index, 1)"
        />
      </div>
      <div class="line">
        <button type="button" class="button add" @click="addBet">Add a bet</button>
        <FormField v-model="stage.win" label="On a win" class="wide" :options="WIN_NAMES" />
      </div>
      <div
        v-for="(way, index) in stage.ways"
        :key="index"
        class="line way"
        role="group"
        :aria-label="`Transition ${index + 1}`"
      >
        <FormField
          label="When"
          class="wide"
          :options="KINDS"
          :model-value="way.kind"
          @update:model-value="setKind(way, $event)"
        />
        <FormField
          v-if="FIGURES[way.kind]"
          v-model="way.detail"
          class="narrow"
          :label="FIGURES[way.kind]?.[0] ?? ''"
        />
        <FormField
          v-else-if="way.kind.endsWith('.')"
          v-model="way.detail"
          label="Which"
          :options="BET_NAMES"
        />
        <FormField v-model="way.to" label="Go to" :options="stages" />
        <button
          type="button"
          class="button"
          :aria-label="`Remove transition ${index + 1}`"
          @click="stage.ways.splice(index, 1)"
        />
      </div>
      <button
        type="button"
        class="button add"
        @click="
          stage.ways.push({ kind: 'seven.out', detail: '', to: Object.keys(stages)[0] ?? '' })
        "
      >
        Add a transition
      </button>
    </template>
  </fieldset>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem;
  padding: 0.25rem 0.375rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: 10px;
}

legend {
  font-weight: 600;
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.125rem 0.25rem;
}

.line .field {
  flex: 2 1 4.75rem;
}

.line .wide {
  flex: 4 1 6rem;
}

.line .narrow {
  flex: 1 1 2.75rem;
}

.line :deep(select) {
  padding: 0 0.125rem;
}

/* On a phone a bet's name takes a line, since many names start alike. */
@media (max-width: 480px) {
  .line .bet {
    flex-basis: 100%;
  }

  .line:has(.bet) {
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
}

.way {
  padding-left: 0.375rem;
  border-left: 3px solid var(--accent);
}

.add {
  justify-self: start;
}

.button:empty {
  padding: 0;
  border-color: transparent;
}

.button:empty::before {
  content: '✕';
}
</style>
