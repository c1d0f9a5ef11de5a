<!-- Builds a strategy with a form, or as text, and says what is wrong with it as it is changed. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { fail, ok, type Result } from '../../../core/result'
import { LIMITS, type Strategy } from '../../../games/casino-craps/strategy/chart'
import { findStrategy } from '../../../games/casino-craps/strategy/shipped'
import { warningsFor } from '../../../games/casino-craps/strategy/warnings'
import FormField from '../../../ui/FormField.vue'
import LazyPart from '../../../ui/LazyPart.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import { draftOf, formFaultText, strategyOf } from '../draft'
import { textOf } from '../machine'
import { choice } from './choice'
import StageFields from './StageFields.vue'
import { useReading } from './use-reading'

const { start, saved } = defineProps<{ start: Strategy; saved: readonly Strategy[] }>()
const emit = defineEmits<{ save: [strategy: Strategy]; close: [] }>()

// Closing the dialog loses nothing: opened again on the same strategy, it carries on.
const origin = JSON.stringify(start)
if (choice.edit?.origin !== origin) {
  const id = findStrategy(start.id) ? `My ${start.id}` : start.id
  choice.edit = { origin, draft: ref(draftOf({ ...start, id })), text: ref<string>() }
}
const { draft, text } = choice.edit
const { reading, catchUp } = useReading(text)
const loadEditor = (): Promise<typeof import('./StrategyText.vue')> => import('./StrategyText.vue')

const read = computed((): Result<Strategy> => {
  if (text.value !== undefined) return reading.value
  const checked = strategyOf(draft.value)
  return checked.ok ? checked : fail(formFaultText(checked.problem))
})
const savable = computed((): Result<Strategy> => {
  if (!read.value.ok) return read.value
  const { id } = read.value.value
  return findStrategy(id)
    ? fail(`“${id}” ships with Statehouse. Give yours another name.`)
    : ok(read.value.value)
})
const notes = computed(() => {
  if (!read.value.ok) return []
  const { id } = read.value.value
  const replaces = id !== start.id && saved.some((one) => one.id === id)
  return [
    ...warningsFor(read.value.value),
    ...(replaces ? [`Saving replaces the “${id}” that you already have.`] : []),
  ]
})
const stageNames = computed(() =>
  Object.fromEntries(draft.value.stages.map(({ key, name }) => [key, name])),
)

function addStage(): void {
  const { stages } = draft.value
  let number = stages.length + 1
  while (stages.some(({ key, name }) => [key, name].includes(`stage ${number}`))) number += 1
  const bets = stages.findLast(({ isFinal }) => !isFinal)?.bets.map((bet) => ({ ...bet })) ?? []
  stages.push({
    key: `stage ${number}`,
    name: `stage ${number}`,
    isFinal: false,
    win: 'collect',
    bets,
    ways: [],
  })
}

async function switchView(): Promise<void> {
  if (!(await catchUp()) || !read.value.ok) return
  draft.value = draftOf(read.value.value)
  text.value = text.value === undefined ? textOf(read.value.value) : undefined
}

function discard(): void {
  choice.edit = undefined
  emit('close')
}

async function save(): Promise<void> {
  if (!(await catchUp()) || !savable.value.ok) return
  choice.edit = undefined
  emit('save', savable.value.value)
}
</script>

<template>
  <ModalDialog title="Your strategy" closable @close="emit('close')">
    <LazyPart v-if="text !== undefined" v-slot="{ part }" name="The editor" :load="loadEditor">
      <component :is="part.default" v-model="text" />
    </LazyPart>
    <template v-else>
      <FormField v-model="draft.id" label="Name" mode="text" />
      <FormField v-model="draft.description" label="What it does" mode="text" />
      <template v-for="(stage, index) in draft.stages" :key="stage.key">
        <StageFields
          :model-value="stage"
          :number="index + 1"
          :stages="stageNames"
          @remove="draft.stages.splice(index, 1)"
        />
      </template>
      <button v-if="draft.stages.length < LIMITS.stages" class="button" @click="addStage">
        Add a stage
      </button>
      <p class="faint">
        After each roll, the first transition that applies is taken. Entering a stage, even again,
        sets its bets to their units and starts its count of hits.
      </p>
    </template>
    <div class="finish stack">
      <div aria-live="polite">
        <p v-if="!savable.ok" class="bad">{{ savable.problem }}</p>
        <p v-for="note in notes" :key="note">{{ note }}</p>
      </div>
      <div class="row">
        <button class="button primary" :aria-disabled="!savable.ok" @click="save">Save</button>
        <button class="button" :aria-disabled="!read.ok" @click="switchView">
          {{ text === undefined ? 'Edit as text' : 'Edit as form' }}
        </button>
        <button class="button quiet" @click="discard">Discard</button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
p {
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}

[aria-disabled='true'] {
  opacity: 0.5;
}

.finish {
  gap: 0.375rem;
}

@media (min-height: 480px) {
  .finish {
    position: sticky;
    bottom: -1rem;
    margin: 0 -1rem -1rem;
    padding: 0.375rem 1rem 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  [aria-live] {
    overflow-y: auto;
    max-height: 25dvh;
  }
}
</style>
