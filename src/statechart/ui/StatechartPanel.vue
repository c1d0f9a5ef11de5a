<!-- Everything for watching one table's machine. It knows nothing about any game. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, useTemplateRef } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import { eventFor } from '../../core/controls'
import { stateOf } from '../../core/nesting'
import { at } from '../../core/result'
import type { Game } from '../../games/game'
import { latestStep } from '../../table/table-context'
import CheckBox from '../../ui/CheckBox.vue'
import '../../ui/data.css'
import { useAfterPaint } from '../../ui/use-after-paint'
import { useArrival } from '../../ui/use-arrival'
import { availabilityOf, transitionsOn, transitionsTaken } from '../availability'
import { showValue } from '../changes'
import { outlineOf } from '../outline'
import ChartDiagram from './ChartDiagram.vue'
import ChartText from './ChartText.vue'
import ControlReasons from './ControlReasons.vue'
import { diagramOf } from './diagrams'
import EventTimeline from './EventTimeline.vue'
import PanZoom from './PanZoom.vue'
import StatelyTools from './StatelyTools.vue'

const { game, table } = defineProps<{ game: Game; table: TableActor }>()
useArrival(useTemplateRef('panel'))

const outline = outlineOf(game.chart)
const diagram = diagramOf(outline.id)
const liveTimeline = useSelector(table, ({ context }) => context.timeline)
const timeline = useAfterPaint(() => liveTimeline.value)
const past = useSelector(table, ({ context }) => context.past)
const showsSecrets = useSelector(table, ({ context }) => context.showsSecrets)
const canShowSecrets = useSelector(table, (now) => now.can({ type: 'secrets.show', isShown: true }))

const step = computed(() => past.value ?? latestStep({ timeline: timeline.value }))
const snapshot = computed(() => step.value.snapshot)
const taken = computed(() => {
  const { before, event } = step.value
  return before ? transitionsTaken(before, event) : []
})
const controls = computed(() => game.controls(snapshot.value.context))
const reasons = computed(() =>
  controls.value.flatMap(({ label, event, whyBlocked }) =>
    event
      ? { label, whyBlocked, availability: availabilityOf(outline, snapshot.value, event) }
      : [],
  ),
)
// Every branch of a possible event stands out alike, so that none is foretold.
const possible = computed(() => {
  const types = controls.value.flatMap((control) => eventFor(snapshot.value, control)?.type ?? [])
  return [...new Set(types)]
    .flatMap((type) => transitionsOn(outline, snapshot.value, type))
    .map(({ definition }) => definition)
})

function contextOf({ context }: AnyMachineSnapshot): object {
  return showsSecrets.value ? (context as object) : game.conceal(context)
}
</script>

<template>
  <section ref="panel" class="panel" aria-label="Live statechart">
    <PanZoom>
      <template #heading>
        <h2>The {{ outline.id }} machine</h2>
        <p class="key faint">
          <span class="now">now</span> <span class="taken">just taken</span> <b>possible</b>
        </p>
      </template>
      <ChartDiagram :outline :diagram :snapshot :taken :possible />
    </PanZoom>
    <div class="columns">
      <EventTimeline
        :steps="timeline"
        :past
        :context-of
        @look="table.send({ type: 'timeline.choose', step: $event })"
      />
      <ControlReasons
        :controls="reasons"
        :caption="`${past ? `At step ${past.id}, in` : 'In'} ${stateOf(snapshot)}`"
      />
    </div>
    <div>
      <CheckBox
        v-if="canShowSecrets"
        label="Show hidden cards"
        :model-value="showsSecrets"
        @update:model-value="table.send({ type: 'secrets.show', isShown: $event })"
      />
      <details :open="showsSecrets">
        <summary>The context</summary>
        <dl class="context">
          <template v-for="(value, name) in contextOf(snapshot)" :key="name">
            <dt>
              <code>{{ name }}</code>
            </dt>
            <dd>
              <code>{{ showValue(value) }}</code>
            </dd>
          </template>
        </dl>
      </details>
      <details>
        <summary>The chart as text</summary>
        <ChartText :outline :state="at(outline.states, 0)" />
      </details>
    </div>
    <StatelyTools :machine="game.chart" />
  </section>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1rem;
}

.key {
  font-size: 0.75rem;
}

.key > * {
  margin-right: 0.4em;
  padding: 0 0.4em;
  border-radius: 4px;
}

.key .now {
  background: var(--gold);
  color: var(--on-gold);
}

.key .taken {
  color: var(--focus);
  text-decoration: underline;
}

.key b {
  color: var(--good);
}

.context {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.125rem 1rem;
}

dd {
  overflow-wrap: anywhere;
}
</style>
