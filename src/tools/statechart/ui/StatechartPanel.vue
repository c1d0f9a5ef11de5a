<!-- Everything for watching, driving and editing the machines. It knows nothing about any game. -->
<script setup lang="ts">
import { useElementSize, useMediaQuery, useWindowSize } from '@vueuse/core'
import { useSelector } from '@xstate/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { ownFieldsIn } from '../../../core/own-fields'
import { at } from '../../../core/result'
import type { Table } from '../../../table/open-table'
import type { Step } from '../../../table/step'
import LazyPart from '../../../ui/LazyPart.vue'
import { openPanels } from '../../../ui/open-panels'
import { useAfterPaint } from '../../../ui/use-after-paint'
import { placeForTimeline, stageHeightIn } from '../arrangement'
import { changeLines } from '../changes'
import type { Size } from '../diagram'
import { outlineOf } from '../outline'
import { transitionsTaken } from '../replay'
import ActorChart from './ActorChart.vue'
import ChartPanel from './ChartPanel.vue'
import type { Drawn } from './diagrams'
import EventTimeline from './EventTimeline.vue'
import GameFacts from './GameFacts.vue'
import LiveChart from './LiveChart.vue'
import { movesAmong, type Moment, type Driven } from './moves'
import StepBar from './StepBar.vue'
import StepExplanation from './StepExplanation.vue'
import StepWords from './StepWords.vue'
import TableGlance from './TableGlance.vue'
import { driveSaving, driveTable } from './drive-table'
import { useExplanation } from './use-explanation'

const { table, others } = defineProps<{
  table: Table
  /** The machines to offer after the game and its table, by name. Without this, only the game is shown, with every branch of it. */
  others?: Record<string, () => Promise<Driven>>
  /** For a game whose chart is edited. */
  draw?: () => Promise<Drawn>
}>()
const { game, machine, saving } = table
const { storage } = saving.getSnapshot().children
const machines: NonNullable<typeof others> = {
  Table: async () => driveTable(table),
  // A practice game is not saved. Only the saving machine sends storage events, so there is nothing to press there.
  ...(storage && {
    Saving: async () => driveSaving(table),
    Storage: async () => ({ actor: storage, moves: () => [] }),
  }),
  ...others,
}

const stage = useTemplateRef('stage')
const picked = ref('Game')
const isGame = computed(() => picked.value === 'Game')
const loaded = shallowRef(game.chart)
const showsEditor = computed(() => Boolean(others) && openPanels.editor && isGame.value)

const size = shallowRef<Size>()
const { width } = useElementSize(stage)
const { height: windowHeight } = useWindowSize()
const height = computed(() => stageHeightIn(windowHeight.value))
const place = computed(
  () =>
    size.value &&
    isGame.value &&
    !showsEditor.value &&
    placeForTimeline(size.value, { width: width.value, height: height.value }),
)
const isBesideTable = useMediaQuery('(min-width: 1000px) and (min-height: 481px)')
const bar = useTemplateRef('bar')

const timeline = useAfterPaint(() => table.timeline.value)
const past = useSelector(machine, ({ context }) => context.past)
const showsSecrets = useSelector(machine, ({ context }) => context.showsSecrets)
const step = computed(() => past.value ?? at(timeline.value, timeline.value.length - 1))

/** Beside the table a step opens as it is chosen. Elsewhere the table is shown first, and the step's bar opens it. */
const isBarOpen = ref(false)
const opened = computed(() => (isBesideTable.value || isBarOpen.value ? past.value : null))
const { microsteps, chosen: operation, lighting } = useExplanation(opened)
const explanation = computed(() => ({
  outline: outlineOf(game.chart),
  microsteps: microsteps.value ?? [],
  changesOf,
}))
watch(past, (now) => (isBarOpen.value &&= now !== null))

const moment = computed((): Moment => {
  const { isStart, before, event, snapshot } = step.value
  if (lighting.value) return { snapshot, taken: [], lighting: lighting.value }
  return { snapshot, taken: before && !isStart ? transitionsTaken(before, event) : [] }
})
const moves = computed(() => {
  const { snapshot } = step.value
  return movesAmong(game.controls(snapshot.context), snapshot, table.send)
})

const ownFields = computed(() =>
  Object.entries(ownFieldsIn(step.value.snapshot.context, game.save.fields)),
)

function visibleIn(context: object): object {
  return showsSecrets.value ? context : game.conceal(context)
}

function changesOf(before: object, after: object): string[] {
  return changeLines(visibleIn(before), visibleIn(after), game.fieldWords)
}

function choose(chosen: Step): void {
  machine.send({ type: 'timeline.choose', step: chosen })
}

function showTable(): void {
  document
    .querySelector('[data-testid=table]')
    ?.closest('main, [data-table-frame]')
    ?.scrollIntoView()
}

/** An open bar goes with the game's diagram, which brings itself into view, and a closed one with the table. */
async function openBar(isOpen: boolean): Promise<void> {
  isBarOpen.value = isOpen
  if (isOpen) picked.value = 'Game'
  await nextTick()
  if (!isOpen) showTable()
}

/** Brings into view what the step shows: the diagram, or where the table is above the panel, the table. An open step closes. */
async function look(chosen: Step): Promise<void> {
  if (isBesideTable.value && chosen === past.value) return machine.send({ type: 'timeline.leave' })
  choose(chosen)
  await nextTick()
  if (!isBesideTable.value) {
    if (!isBarOpen.value) showTable()
    bar.value?.focus()
  } else if (stage.value)
    stage.value.scrollIntoView({
      block: stage.value.offsetHeight > innerHeight ? 'end' : 'nearest',
    })
}

async function loadPicked(): Promise<Driven | undefined> {
  const name = picked.value
  const driven = await machines[name]?.()
  if (driven && picked.value === name)
    loaded.value = (driven.actor.getSnapshot() as AnyMachineSnapshot).machine
  return driven
}

function toggleEditor(): void {
  openPanels.editor = !showsEditor.value
  picked.value = 'Game'
}
</script>

<template>
  <ChartPanel :chart="isGame ? game.chart : loaded" :name="isGame ? game.id : picked.toLowerCase()">
    <template v-if="others" #tools>
      <select v-model="picked" class="button" aria-label="Machine">
        <option v-for="name in ['Game', ...Object.keys(machines)]" :key="name">{{ name }}</option>
      </select>
      <button class="button" :aria-expanded="showsEditor" @click="toggleEditor">Edit chart</button>
    </template>
    <p
      v-if="isGame && ownFields.length"
      class="row"
      role="group"
      aria-label="This chart’s own fields"
    >
      <code v-for="[name, value] in ownFields" :key="name">{{ `${name}: ${value}` }}</code>
    </p>
    <div
      ref="stage"
      class="stage"
      :class="[place, { editing: showsEditor, explaining: isGame && past }]"
      :style="{ '--stage': `${height}px` }"
    >
      <slot v-if="showsEditor" name="editor" />
      <LiveChart
        v-if="isGame"
        :moment
        :moves
        :draw
        :is-read-only="past !== null"
        :opens-full="!others"
        @drawn="size = $event"
      >
        <template #above>
          <TableGlance v-if="!isBesideTable && !past" :game :steps="timeline" :step />
        </template>
      </LiveChart>
      <LazyPart v-else :key="picked" v-slot="{ part }" name="That machine" :load="loadPicked">
        <ActorChart v-if="part" :driven="part" />
      </LazyPart>
      <EventTimeline
        v-if="isGame"
        class="timeline"
        :steps="timeline"
        :past
        :changes-of
        :words="game.fieldWords"
        @look="look"
      >
        <template v-if="isBesideTable" #default>
          <StepExplanation v-model="operation" v-bind="explanation" />
        </template>
      </EventTimeline>
    </div>
    <StepBar
      v-if="past && !isBesideTable"
      ref="bar"
      :open="isBarOpen"
      :steps="timeline"
      :step="past"
      @update:open="openBar"
      @look="choose"
    >
      <StepWords :step="past" :changes-of :words="game.fieldWords" />
      <template #explanation><StepExplanation v-model="operation" v-bind="explanation" /></template>
    </StepBar>
    <GameFacts
      v-if="isGame"
      :table
      :snapshot="step.snapshot"
      :context="visibleIn(step.snapshot.context)"
    />
  </ChartPanel>
</template>

<style scoped>
.button[aria-expanded='true'] {
  background: var(--taken-wash);
}

.stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  scroll-margin: 0.5rem;
}

.timeline {
  order: 2;
}

/* Beside the table, the diagram and its timeline share one window's height. */
@media (min-width: 1000px) and (min-height: 600px) {
  .stage {
    --framed: 1;

    grid-template-rows: minmax(0, 1fr) 9.5rem;
    height: var(--stage);
    gap: 0.5rem 0.75rem;
  }

  .stage:not(:has(.timeline)) {
    grid-template-rows: minmax(0, 1fr);
  }

  .stage.beside {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 14rem;
  }

  /* A large diagram, or one with a source open, has the window to itself, and the timeline moves down. */
  .stage.after,
  .stage.below:has(.details) {
    height: calc(var(--stage) + 10rem);
  }

  .stage :deep(.details) {
    max-height: 50%;
  }

  .timeline {
    --list-height: minmax(0, 1fr);
  }

  .editing {
    grid-template: minmax(0, 1fr) 7.5rem / minmax(0, 1fr) minmax(0, 1fr);
  }

  .editing > :deep(:first-child) {
    grid-row: span 2;
  }
}

/* An explanation is a long list, and is read beside the diagram that it lights, however short the window. */
@media (min-width: 1000px) and (min-height: 481px) {
  .panel .stage.explaining {
    --framed: 1;
    --list-height: minmax(0, 1fr);

    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    height: var(--stage);
  }

  .panel .explaining.editing {
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr) minmax(0, 1fr);
  }

  .explaining.editing > :deep(:first-child) {
    grid-row: span 2;
  }
}
</style>
