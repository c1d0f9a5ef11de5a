<!-- The simulator's form. It holds text as typed; the lab machine checks it. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { LIMITS, type ExperimentForm, type SetupForm } from '../experiment'
import { gameNamed, isCasino, type LoadedGame } from '../games'
import { changeGame } from '../change-game'
import { findStrategy, strategyNames } from '../../../games/casino-craps/strategy/shipped'
import RulesFields from '../../../games/casino-craps/ui/RulesFields.vue'
import { referenceTo, strategyAt, type StrategyReference } from '../../strategy/reference'
import HiddenStrategy from '../../strategy/ui/HiddenStrategy.vue'
import { useSaved } from '../../strategy/ui/use-saved'
import FormField from '../../../ui/FormField.vue'
import { DECK_NAMES, STAKING_NAMES } from './wording'

const { games, runnable } = defineProps<{
  games: readonly LoadedGame[]
  /** The form as it would run, which has each strategy's present name. */
  runnable: ExperimentForm
}>()
const form = defineModel<ExperimentForm>({ required: true })
const list = useTemplateRef('list')

const FIELDS = {
  money: 'Starting money ($)',
  goal: 'Goal ($), or empty',
  rounds: 'Rounds, at most',
  runs: 'Runs',
  seed: 'Seed',
}
const game = computed(() => gameNamed(games, form.value.game))

const { saved } = useSaved()
const own = computed(() => [...(runnable.strategies ?? []), ...saved.value.values()])
const playNames = computed(() =>
  isCasino(game.value) ? strategyNames(own.value) : game.value.playNames,
)
/** Each set-up's reference, with the same one given only once. */
const references = computed(
  () => new Map(form.value.setups.map(({ strategy }) => [JSON.stringify(strategy), strategy])),
)
const deleted = computed(() =>
  form.value.setups.flatMap(({ strategy }, index) =>
    strategy && !strategyAt(strategy, saved.value) ? [index + 1] : [],
  ),
)

function choosePlay(setup: SetupForm, play: string): void {
  const strategy = isCasino(game.value) ? findStrategy(play, own.value) : undefined
  Object.assign(setup, { play, strategy: strategy && referenceTo(strategy, saved.value) })
}

/** The pressed button goes away, so the focus moves to the set-ups. */
function preferSaved(linked: string, yours: StrategyReference): void {
  for (const setup of form.value.setups)
    if (JSON.stringify(setup.strategy) === linked) setup.strategy = yours
  list.value?.querySelector('select')?.focus()
}

/** Adding or removing may take the pressed button away, so the focus moves to the last set-up. */
async function setSetups(setups: SetupForm[]): Promise<void> {
  form.value.setups = setups.map((setup) => ({ ...setup }))
  await nextTick()
  list.value?.querySelector<HTMLElement>('fieldset:last-of-type select')?.focus()
}
</script>

<template>
  <div class="fields">
    <FormField
      label="Game"
      :options="Object.fromEntries(games.map(({ id, name }) => [id, name]))"
      :model-value="form.game"
      @update:model-value="form = changeGame(form, gameNamed(games, $event))"
    />
    <FormField
      v-for="(label, name) in FIELDS"
      :key="name"
      v-model="form[name]"
      :label
      :mode="name === 'seed' ? 'text' : undefined"
    />
    <FormField
      v-if="isCasino(game)"
      label="A round is"
      :options="{ rolls: 'One roll', shooters: 'One shooter' }"
      :model-value="form.count ?? 'rolls'"
      @update:model-value="form.count = $event"
    />
  </div>
  <details v-if="isCasino(game)" :open="Object.keys(form.rules ?? {}).length > 0 || undefined">
    <summary>Table rules</summary>
    <RulesFields :model-value="form.rules ?? {}" @update:model-value="form.rules = $event" />
  </details>
  <div ref="list" class="setups">
    <fieldset
      v-for="(setup, index) in form.setups.slice(0, LIMITS.setups + 1)"
      :key="index"
      class="fields"
    >
      <legend>Set-up {{ index + 1 }}</legend>
      <FormField
        v-if="game.plays.length > 1"
        :model-value="runnable.setups[index]?.play ?? ''"
        @update:model-value="choosePlay(setup, $event)"
        label="Way of playing"
        :options="playNames"
      />
      <FormField v-if="game.hasDeck" v-model="setup.deck" label="Deck" :options="DECK_NAMES" />
      <FormField v-model="setup.staking" label="Staking" :options="STAKING_NAMES" />
      <div class="last">
        <FormField
          v-if="setup.staking !== 'kelly'"
          v-model="setup.amount"
          :label="setup.staking === 'fraction' ? '% of money' : 'Bet ($)'"
          mode="decimal"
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
  <p v-for="number in deleted" :key="number" class="bad" role="alert">
    The strategy of set-up {{ number }} has been deleted. Choose another.
  </p>
  <HiddenStrategy
    v-for="[text, reference] in references"
    :key="text"
    :reference
    @choose="preferSaved(text, $event)"
  />
  <button
    v-if="form.setups.length < LIMITS.setups"
    type="button"
    class="button add"
    @click="setSetups([...form.setups, ...form.setups.slice(-1)])"
  >
    Add a set-up
  </button>
  <p class="faint">
    {{ game.note }} Martingale doubles after a loss. Kelly bets the share that grows money fastest,
    or $1 where the game loses.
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
