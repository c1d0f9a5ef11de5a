<!-- The simulator's form. It holds text as typed; the lab machine checks it. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { RULE_OF_THUMB } from '../../analysis/cards/policies'
import { EXAMPLES, isLabGame } from '../../links/lab'
import { DECKS, LIMITS, PLAYS, STAKINGS } from '../../rules/lab/experiment'
import type { ExperimentForm, SetupForm } from '../../rules/lab/experiment'
import LabField from './LabField.vue'

const { form } = defineProps<{ form: ExperimentForm }>()
const emit = defineEmits<{ edit: [form: ExperimentForm] }>()
const list = useTemplateRef('list')

const FIELDS = {
  money: 'Starting money ($)',
  goal: 'Goal ($), or empty',
  rounds: 'Rounds, at most',
  runs: 'Runs',
  seed: 'Seed',
}
const plays = computed(() => (isLabGame(form.game) ? PLAYS[form.game] : []))

function editSetup(index: number, change: Partial<SetupForm>): void {
  emit('edit', {
    ...form,
    setups: form.setups.map((setup, place) => (place === index ? { ...setup, ...change } : setup)),
  })
}

/** Adding or removing may take the pressed button away, so the focus moves to the last set-up. */
async function setSetups(setups: SetupForm[]): Promise<void> {
  emit('edit', { ...form, setups })
  await nextTick()
  list.value?.querySelector<HTMLElement>('fieldset:last-of-type select')?.focus()
}
</script>

<template>
  <div class="fields">
    <LabField
      label="Game"
      :options="Object.keys(PLAYS)"
      :model-value="form.game"
      @update:model-value="isLabGame($event) && emit('edit', EXAMPLES[$event])"
    />
    <LabField
      v-for="(label, name) in FIELDS"
      :key="name"
      :label
      :mode="name === 'seed' ? 'text' : undefined"
      :model-value="form[name]"
      @update:model-value="emit('edit', { ...form, [name]: $event })"
    />
  </div>
  <div ref="list" class="setups">
    <fieldset
      v-for="(setup, index) in form.setups.slice(0, LIMITS.setups + 1)"
      :key="index"
      class="fields"
    >
      <legend>Set-up {{ index + 1 }}</legend>
      <LabField
        v-if="plays.length > 1"
        label="Way of playing"
        :options="plays"
        :model-value="setup.play"
        @update:model-value="editSetup(index, { play: $event })"
      />
      <LabField
        v-if="form.game === 'cards'"
        label="Deck"
        :options="DECKS"
        :model-value="setup.deck"
        @update:model-value="editSetup(index, { deck: $event })"
      />
      <LabField
        label="Staking"
        :options="STAKINGS"
        :model-value="setup.staking"
        @update:model-value="editSetup(index, { staking: $event })"
      />
      <div class="last">
        <LabField
          v-if="setup.staking !== 'kelly'"
          :label="setup.staking === 'fraction' ? '% of money' : 'Bet ($)'"
          mode="decimal"
          :model-value="setup.amount"
          @update:model-value="editSetup(index, { amount: $event })"
        />
        <button
          v-if="form.setups.length > 1"
          type="button"
          class="button"
          :aria-label="`Remove set-up ${index + 1}`"
          @click="setSetups(form.setups.toSpliced(index, 1))"
        >
          ✕
        </button>
      </div>
    </fieldset>
  </div>
  <button
    v-if="form.setups.length < LIMITS.setups"
    type="button"
    class="button add"
    @click="setSetups([...form.setups, ...form.setups.slice(-1)])"
  >
    Add a set-up
  </button>
  <p class="faint">
    <template v-if="form.game === 'cards'"
      >A fresh deck is shuffled each round; one dealt down shows what counting is worth, and is
      slower. Rule of thumb: {{ RULE_OF_THUMB }}
    </template>
    <template v-if="form.game === 'casino-craps'"
      >A round is one roll, and the bet is the unit for each spot. Iron Cross places 5, 6 and 8, and
      adds the Field while a point is on.
    </template>
    Martingale doubles after a loss. Kelly bets the share that grows money fastest, or $1 where the
    game loses.
  </p>
</template>

<style scoped>
.fields,
.setups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.25rem, 1fr));
  gap: 0.5rem;
}

.setups {
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
}

fieldset.fields {
  grid-template-columns: 1fr 1fr;
  padding: 0.25rem 0.5rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: 10px;
}

legend {
  font-weight: 600;
}

.last {
  display: flex;
  align-items: end;
  justify-content: end;
  gap: 0.5rem;
  min-width: 0;
}

.last .field {
  flex: 1;
}

.add {
  justify-self: start;
}
</style>
