<!-- Everything for watching, driving and editing the machines. It knows nothing about any game. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../../machines/table'
import { EDITS, isEditing } from '../../editor/ui/session'
import type { Extras, Game } from '../../../games/game'
import { latestStep, type Step } from '../../../table/table-context'
import { useApp } from '../../../table/ui/use-app'
import LazyPart from '../../../ui/LazyPart.vue'
import { useAfterPaint } from '../../../ui/use-after-paint'
import { transitionsTaken } from '../availability'
import type { Sources } from '../sources'
import ActorChart from './ActorChart.vue'
import ChartPanel from './ChartPanel.vue'
import { loadStandard } from './diagrams'
import EventTimeline from './EventTimeline.vue'
import GameFacts from './GameFacts.vue'
import LiveChart from './LiveChart.vue'
import { movesAmong, type Moment } from './moves'
import { loadSubject, type Subject, type SubjectName } from './subjects'

const { game, table, extras } = defineProps<{ game: Game; extras: Extras; table: TableActor }>()

const app = useApp()
const stage = useTemplateRef('stage')
const picked = ref<'game' | SubjectName>('game')
const loaded = shallowRef(game.chart)
const chart = computed(() => (picked.value === 'game' ? game.chart : loaded.value))
const showsEditor = computed(() => isEditing.value && picked.value === 'game')

const liveTimeline = useSelector(table, ({ context }) => context.timeline)
const timeline = useAfterPaint(() => liveTimeline.value)
const past = useSelector(table, ({ context }) => context.past)
const showsSecrets = useSelector(table, ({ context }) => context.showsSecrets)
const step = computed(() => past.value ?? latestStep({ timeline: timeline.value }))

const moment = computed((): Moment => {
  const { type, before, event, snapshot } = step.value
  const hasMoved = before && before !== snapshot && type !== 'game.started'
  return { snapshot, taken: hasMoved ? transitionsTaken(before, event) : [] }
})
const moves = computed(() => {
  const { snapshot } = step.value
  return movesAmong(extras.controls(snapshot.context), snapshot, (event) =>
    table.send({ type: 'press', event }),
  )
})

function contextOf({ context }: AnyMachineSnapshot): object {
  return showsSecrets.value ? (context as object) : extras.conceal(context)
}

function look(chosen: Step): void {
  table.send({ type: 'timeline.choose', step: chosen })
  if (stage.value && stage.value.offsetHeight <= innerHeight)
    stage.value.scrollIntoView({ block: 'nearest' })
}

async function loadPicked(name: SubjectName): Promise<Subject> {
  const subject = await loadSubject(name, { app, table, extras })
  if (picked.value === name)
    loaded.value = (subject.actor.getSnapshot() as AnyMachineSnapshot).machine
  return subject
}

async function loadEditor(): Promise<{
  editor: typeof import('../../editor/ui/EditorPane.vue')
  sources: Sources
}> {
  const [editor, { sources }] = await Promise.all([
    import('../../editor/ui/EditorPane.vue'),
    loadStandard(game.id),
  ])
  return { editor, sources }
}

function toggleEditor(): void {
  isEditing.value = !showsEditor.value
  picked.value = 'game'
}
</script>

<template>
  <ChartPanel :chart :name="picked === 'game' ? game.id : picked">
    <template #tools>
      <select v-model="picked" class="button" aria-label="Machine">
        <option value="game">Game</option>
        <option value="table">Table</option>
        <option value="app">App</option>
        <option value="lab">Lab</option>
        <option value="daily">Daily</option>
      </select>
      <button class="button" :aria-expanded="showsEditor" @click="toggleEditor">Edit chart</button>
    </template>
    <div ref="stage" class="stage" :class="{ editing: showsEditor }">
      <LazyPart
        v-if="showsEditor"
        v-slot="{ part: { editor, sources } }"
        name="The editor"
        :load="loadEditor"
      >
        <component
          :is="editor.default"
          :id="game.id"
          :sources
          :table
          :edit="EDITS.get(game.chart)"
        />
      </LazyPart>
      <LiveChart v-if="picked === 'game'" :moment :moves :is-read-only="past !== null" />
      <LazyPart
        v-else
        :key="picked"
        v-slot="{ part }"
        name="That machine"
        :load="loadPicked.bind(null, picked)"
      >
        <ActorChart :subject="part" />
      </LazyPart>
      <EventTimeline
        v-if="picked === 'game'"
        class="timeline"
        :steps="timeline"
        :past
        :context-of
        @look="look"
      />
    </div>
    <GameFacts
      v-if="picked === 'game'"
      :extras
      :table
      :snapshot="step.snapshot"
      :context="contextOf(step.snapshot)"
    />
  </ChartPanel>
</template>

<style scoped>
[aria-expanded='true'] {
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
    height: calc(100dvh - 9rem);
    gap: 0.5rem 0.75rem;
  }

  .stage:not(:has(.timeline)) {
    grid-template-rows: minmax(0, 1fr);
  }

  .stage:not(.editing):has(.tall):has(.timeline) {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 14rem;
  }

  /* An open source shares the window with the diagram, so a timeline below them moves down. */
  .stage:not(.editing, :has(.tall)):has(.timeline):has(.details) {
    height: calc(100dvh + 1rem);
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
</style>
