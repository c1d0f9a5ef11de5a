<!-- Everything for watching one table's machine. It knows nothing about any game. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Seat } from '../../browser/house'
import { shownContext } from '../../browser/stately'
import type { Step } from '../../browser/table-host'
import { availabilityOf, transitionsFrom } from '../../charts/availability'
import { showValue } from '../../charts/changes'
import { at } from '../../rules/result'
import '../../styles/data.css'
import type { Guide } from '../../tables/table'
import { useAfterPaint } from '../common/use-after-paint'
import { useArrival } from '../common/use-arrival'
import { useHouse } from '../shell/use-house'
import CheckBox from '../common/CheckBox.vue'
import { chartOf } from './chart-of'
import ChartDiagram from './ChartDiagram.vue'
import ChartText from './ChartText.vue'
import ControlReasons from './ControlReasons.vue'
import EventTimeline from './EventTimeline.vue'
import PanZoom from './PanZoom.vue'
import StatelyTools from './StatelyTools.vue'

const { seat, guide, past } = defineProps<{ seat: Seat; guide: Guide; past: Step | null }>()
const emit = defineEmits<{ look: [step: Step] }>()
useArrival(useTemplateRef('panel'))
const house = useHouse()
const { table } = seat.host
const timeline = useAfterPaint(() => seat.host.timeline.value)
const reveal = seat.kind === 'practice' ? seat.reveal : ref(false)
const { outline, diagram } = chartOf(table.machine)

const step = computed(() => past ?? at(timeline.value, timeline.value.length - 1))
const here = computed(() => transitionsFrom(outline, step.value.snapshot))
const controls = computed(() =>
  guide.controls(step.value.snapshot.context).map((control) => ({
    ...control,
    availability: availabilityOf(step.value.snapshot, here.value, control.event),
  })),
)
// Every branch of a possible event stands out alike, so that none is foretold.
const possible = computed(() => {
  const events = controls.value.filter(({ availability }) => availability.status === 'possible')
  return here.value.filter((transition) =>
    events.some(({ event }) => event.type === transition.event),
  )
})

function contextOf(snapshot: AnyMachineSnapshot): object {
  return shownContext(house, seat.host, guide, snapshot)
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
      <ChartDiagram :name="outline.id" :diagram :step :possible />
    </PanZoom>
    <div class="columns">
      <EventTimeline :steps="timeline" :past :context-of @look="emit('look', $event)" />
      <ControlReasons :controls :state="String(step.snapshot.value)" />
    </div>
    <div>
      <CheckBox v-if="seat.kind === 'practice'" v-model="reveal">Show hidden cards</CheckBox>
      <details :open="reveal">
        <summary>The context</summary>
        <dl class="context">
          <template v-for="(value, name) in contextOf(step.snapshot)" :key="name">
            <dt>
              <code>{{ name }}</code>
            </dt>
            <dd>
              <code>{{ showValue(value) }}</code>
            </dd>
          </template>
        </dl>
      </details>
      <ChartText :outline />
    </div>
    <StatelyTools :machine="table.machine" />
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
