<!-- Builds a strategy with a form, or as text, and says what is wrong with it as it is changed. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { fail, ok, type Result } from '../../../core/result'
import { LIMITS, type Strategy } from '../../../games/casino-craps/strategy/chart'
import { findStrategy } from '../../../games/casino-craps/strategy/shipped'
import { warningsFor } from '../../../games/casino-craps/strategy/warnings'
import { recordOf } from '../../../table/store/records'
import FormField from '../../../ui/FormField.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import { onDemand } from '../../../ui/on-demand'
import { useVisit } from '../../../ui/visit'
import { draftOf, formFaultText, strategyOf } from '../draft'
import { textOf } from '../machine'
import { EDIT_LIMIT, isSame, namedAmong, STRATEGY_DRAFTS } from '../saved'
import { readUnfinished } from '../unfinished'
import StageFields from './StageFields.vue'
import { useReading } from './use-reading'

const StrategyText = onDemand('The editor', () => import('./StrategyText.vue'))

const { start, stored, saved } = defineProps<{
  start: Strategy
  /** The draft to carry on from. */
  stored?: string
  saved: readonly Strategy[]
}>()
const emit = defineEmits<{ save: [strategy: Strategy]; close: [] }>()

const drafts = recordOf(useVisit(), STRATEGY_DRAFTS)
const others = computed(() => saved.filter((one) => !isSame(one, start)))
const resumed = stored ? readUnfinished(stored) : undefined
const own = findStrategy(start.id)
  ? namedAmong(saved, { ...start, id: `My ${start.id}` }, false)
  : start
const draft = ref(resumed?.draft ?? draftOf(own))
const text = ref(resumed?.text)

let replaced = stored
/** With no text, it drops the draft. */
function keepDraft(...texts: string[]): void {
  drafts.change({ version: 1, texts, replaced })
  replaced = texts[0]
}
const edit = computed(() => ({ draft: draft.value, text: text.value }))
const isTooLong = computed(() => JSON.stringify(edit.value).length >= EDIT_LIMIT)
watch(
  () => !isTooLong.value && JSON.stringify({ start, ...edit.value }),
  (now) => now && keepDraft(now),
)
const whyUnkept = computed(() => {
  if (isTooLong.value) return 'This is too long to be kept as a draft.'
  const trouble = drafts.trouble.value
  return trouble && trouble !== 'damaged' ? 'Storage is not taking this draft.' : ''
})

const { reading, catchUp } = useReading(text)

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
    : ok(namedAmong(others.value, read.value.value))
})
const notes = computed(() => {
  if (!read.value.ok) return []
  const { id } = read.value.value
  const name = savable.value.ok ? savable.value.value.id : id
  return [
    ...warningsFor(read.value.value),
    ...(name === id ? [] : [`You have another “${id}”, so this one will be “${name}”.`]),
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
  keepDraft()
  emit('close')
}

async function save(): Promise<void> {
  if (!(await catchUp()) || !savable.value.ok) return
  keepDraft()
  emit('save', savable.value.value)
}
</script>

<template>
  <ModalDialog title="Your strategy" closable @close="emit('close')">
    <StrategyText v-if="text !== undefined" v-model="text" />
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
        <p v-if="whyUnkept" class="bad">{{ whyUnkept }}</p>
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
  [aria-live] {
    overflow-y: auto;
    max-height: 25dvh;
  }
}
</style>
