<!-- Chooses a betting strategy for the casino table to play, and leads to its form, its link and the lab. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { attempt } from '../../../core/attempt'
import { writeQuery } from '../../../core/link-parameters'
import { DOLLAR, formatCount } from '../../../core/money'
import { at } from '../../../core/result'
import type { CasinoGame } from '../../../games/casino-craps/rules'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import {
  LARGEST_UNIT,
  parseUnit,
  readStrategy,
  writePlans,
} from '../../../games/casino-craps/strategy/link'
import { findStrategy, SHIPPED, strategyNames } from '../../../games/casino-craps/strategy/shipped'
import { warningsFor } from '../../../games/casino-craps/strategy/warnings'
import { rulesQuery } from '../../../games/casino-craps/table-rules'
import { toStatelyText } from '../../statechart/stately-text'
import type { Table } from '../../../table/open-table'
import { recordOf } from '../../../table/store/records'
import { absolute } from '../../../table/ui/play-link'
import ConfirmDialog from '../../../ui/ConfirmDialog.vue'
import CopyButton from '../../../ui/CopyButton.vue'
import '../../../ui/data.css'
import FormField from '../../../ui/FormField.vue'
import { address } from '../../../ui/navigation'
import { openPanels } from '../../../ui/open-panels'
import { focusPanel } from '../../../ui/use-arrival'
import { useVisit } from '../../../ui/visit'
import { fromTable } from '../from-table'
import { machineOf } from '../machine'
import { referenceTo, strategyAt, type StrategyReference } from '../reference'
import { isSame, namedAmong, STRATEGY_DRAFTS } from '../saved'
import { readUnfinished } from '../unfinished'
import { choiceOf } from './choice'
import HiddenStrategy from './HiddenStrategy.vue'
import StrategyDialog from './StrategyDialog.vue'
import StrategyPlayer from './StrategyPlayer.vue'
import { useSaved } from './use-saved'
import { useSitting } from './use-sitting'

const { table } = defineProps<{ table: Table }>()
const visit = useVisit()
const { saved, trouble, save } = useSaved()
const drafts = recordOf(visit, STRATEGY_DRAFTS).value
const { sitting, keep: keepSitting } = useSitting(table)
const choice = visit.once(choiceOf)
const { unit: unitText, pace } = choice
const savedList = computed(() => [...saved.value.values()])

const link = attempt(() => readStrategy(address.value.query, savedList.value))
const linked = link.ok ? link.value : undefined
const running = sitting.value
if (linked && choice.source !== address.value) {
  choice.source = address.value
  choose(linked.strategy)
  unitText.value = String(linked.unit / DOLLAR)
} else if (!choice.reference.value && running && strategyAt(running.strategy, saved.value)) {
  choice.reference.value = running.strategy
  unitText.value = String(running.unit / DOLLAR)
}

// The diagram would otherwise take this as its own cue, and scroll the table away.
const isPressedFor = openPanels.isNew
openPanels.isNew = false
const player = useTemplateRef('player')
const panel = useTemplateRef('panel')
onMounted(() => {
  if (isPressedFor || linked) player.value?.showButtons()
  if (isPressedFor) focusPanel(panel.value)
})

const chosen = computed(
  () => choice.reference.value && strategyAt(choice.reference.value, saved.value),
)
const strategy = computed(() => chosen.value ?? at(SHIPPED, 0).strategy)
const reference = computed(() => referenceTo(strategy.value, saved.value))
const own = computed(() => [
  ...('linked' in reference.value ? [strategy.value] : []),
  ...savedList.value,
])
const unit = computed(() => parseUnit(unitText.value))
const game = useSelector(table.actor, ({ context }) => context as CasinoGame)
const restarts = shallowRef(0)
/** Each change of this seats the strategy again, from what is kept of it. */
const turn = computed(() =>
  [table.actor.value.sessionId, table.ledger.value.totals.resets, restarts.value].join(),
)
// That draws Step and Play afresh.
watch(turn, async () => {
  const hadFocus = player.value?.hasFocus()
  await nextTick()
  if (hadFocus) player.value?.focusStep()
})
const unfinished = computed(() =>
  drafts.value.texts.flatMap((stored) => {
    const edit = readUnfinished(stored)
    return edit ? { ...edit, stored } : []
  }),
)
/** The strategy that the dialog began from, and its stored draft if it carries on from one. */
const editing = shallowRef<{ start: Strategy; stored?: string }>()
const isDeleting = shallowRef(false)

// A dialog hands the focus back to the button that opened it, which may have gone meanwhile.
const editButton = useTemplateRef('editButton')
watch(
  () => Boolean(editing.value) || isDeleting.value,
  (isOpen) => !isOpen && document.activeElement === document.body && editButton.value?.focus(),
  { flush: 'post' },
)

const shared = computed(() => ({
  ...rulesQuery(game.value.rules),
  plan: writePlans([strategy.value]),
}))
const dollars = computed(() => (unit.value ?? 10 * DOLLAR) / DOLLAR)
const tableLink = (): string =>
  absolute(
    `#/casino-craps?${writeQuery({ strategy: `${strategy.value.id},${dollars.value}`, ...shared.value })}`,
  )
const labLink = computed(
  () =>
    `#/lab?${writeQuery({ game: 'casino-craps', setup: `${strategy.value.id},flat,${dollars.value}`, ...shared.value })}`,
)

function choose(next: Strategy | undefined): void {
  choice.reference.value = next && referenceTo(next, saved.value)
}

/** The pressed button goes away, so the focus moves to the list. */
function preferSaved(yours: StrategyReference): void {
  choice.reference.value = yours
  panel.value?.querySelector<HTMLElement>('.choice select')?.focus()
}

function edit(start: Strategy): void {
  editing.value = unfinished.value.find((one) => isSame(one.start, start)) ?? { start }
}

async function startOver(): Promise<void> {
  keepSitting(null)
  restarts.value += 1
  await nextTick()
  player.value?.focusStep()
}

function keep(edited: Strategy): void {
  save([edited], editing.value?.start)
  choose(edited)
  editing.value = undefined
}

function discard(): void {
  save([], strategy.value)
  choose(undefined)
  isDeleting.value = false
}
</script>

<template>
  <section ref="panel" class="panel" aria-label="Strategy">
    <h2 class="sr-only">Strategy</h2>
    <p v-if="!link.ok" class="bad" role="alert">{{ link.problem }}</p>
    <StrategyPlayer
      :key="`${turn} ${unit} ${JSON.stringify(strategy)}`"
      ref="player"
      v-model:pace="pace"
      :strategy
      :unit="unit ?? 0"
      :table
      :earlier="sitting"
      @progress="keepSitting({ ...$event, strategy: reference })"
      @restart="startOver"
    />
    <div class="choice">
      <FormField
        label="Strategy"
        :options="strategyNames(own)"
        :model-value="strategy.id"
        @update:model-value="choose(findStrategy($event, own))"
      />
      <FormField v-model="unitText" label="Unit ($)" />
    </div>
    <p v-if="!unit" class="bad" role="alert">
      A unit is whole dollars, from 1 to {{ formatCount(LARGEST_UNIT) }}.
    </p>
    <p v-if="choice.reference.value && !chosen" class="bad" role="alert">
      The strategy that you chose has been deleted.
    </p>
    <HiddenStrategy :reference @choose="preferSaved" />
    <p>{{ strategy.description }}</p>
    <p v-for="warning in warningsFor(strategy)" :key="warning" class="bad">{{ warning }}</p>
    <p v-if="trouble" class="bad" role="alert">{{ trouble }}</p>
    <div class="row tools">
      <button ref="editButton" class="button" @click="edit(strategy)">Edit</button>
      <button
        class="button"
        @click="edit(namedAmong(savedList, fromTable(game, dollars * DOLLAR), false))"
      >
        {{ game.bets.length ? 'New, from the table' : 'New' }}
      </button>
      <a class="button" :href="labLink">Test in the lab</a>
      <CopyButton :text="tableLink">Copy link</CopyButton>
      <CopyButton :text="() => toStatelyText(machineOf(strategy))">Copy for Stately</CopyButton>
      <button v-if="'saved' in reference" class="button" @click="isDeleting = true">Delete</button>
    </div>
    <div
      v-if="unfinished.length"
      class="row tools unfinished"
      role="group"
      aria-label="Unfinished strategies"
    >
      <p class="faint">Not saved yet</p>
      <button v-for="(one, index) in unfinished" :key="index" class="button" @click="editing = one">
        {{ `Carry on with “${one.draft.id.slice(0, 40)}”` }}
      </button>
    </div>
    <StrategyDialog
      v-if="editing"
      :start="editing.start"
      :stored="editing.stored"
      :saved="savedList"
      @save="keep"
      @close="editing = undefined"
    />
    <ConfirmDialog
      v-if="isDeleting"
      title="Delete this strategy?"
      :text="`“${strategy.id}” is removed from this device. Links to it still work.`"
      confirm="Delete it"
      cancel="Keep it"
      @confirm="discard"
      @cancel="isDeleting = false"
    />
  </section>
</template>

<style scoped>
.panel {
  gap: 0.5rem;
  padding-top: 0.375rem;
  overflow-wrap: anywhere;
}

.choice {
  display: grid;
  grid-template-columns: 1fr 5rem;
  gap: 0.5rem;
}

/* The player's chart stands below the choice, and above the tools. */
.panel > :deep(.chart) {
  order: 1;
}

.tools {
  order: 2;
}

.unfinished {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

.unfinished p {
  width: 100%;
}
</style>
