<!-- Any machine's diagram, with its switches. It asks for an event's choice, and explains what is selected. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { wouldRefuse } from '../../../core/controls'
import CheckBox from '../../../ui/CheckBox.vue'
import LazyPart from '../../../ui/LazyPart.vue'
import { openPanels } from '../../../ui/open-panels'
import { transitionsOn } from '../availability'
import type { Size } from '../diagram'
import { outlineOf, type TransitionOutline } from '../outline'
import type { Selected } from '../parts'
import ChartDiagram from './ChartDiagram.vue'
import ChoiceDialog from './ChoiceDialog.vue'
import { loadStandard, type Drawn } from './diagrams'
import type { Moment, EventOption } from './moves'
import PartDetails from './PartDetails.vue'
import SavePicture from './SavePicture.vue'
import ZoomFrame from './ZoomFrame.vue'

const { moment, moves, draw, opensFull } = defineProps<{
  /** The point in a run to show. Its machine may not change. */
  moment: Moment
  moves: readonly EventOption[]
  isReadOnly?: boolean
  /** Housekeeping is ticked from the start. */
  opensFull?: boolean
  /** For a chart that is not in machines/. */
  draw?: () => Promise<Drawn>
}>()
const emit = defineEmits<{ drawn: [size: Size] }>()
defineSlots<{
  /** Stays at the top of the window while the page is scrolled along the diagram. */
  above?(): unknown
}>()

const outline = outlineOf(moment.snapshot.machine)
const hasHousekeeping = outline.transitions.some(({ isHousekeeping }) => isHousekeeping)
const frame = useTemplateRef('frame')
const showsHousekeeping = ref(opensFull)
const detail = computed(() =>
  showsHousekeeping.value || moment.lighting?.needsHousekeeping ? 'full' : 'plain',
)
const selected = shallowRef<Selected>()
const choice = shallowRef<{ type: string; moves: EventOption[] }>()
const types = computed(() => new Set(moves.map(({ event }) => event.type)))
const isAskedFor = openPanels.isNew

async function load(): Promise<Drawn> {
  const drawn = await (draw?.() ?? loadStandard(moment.snapshot.machine.id))
  emit('drawn', drawn.diagrams.plain)
  return drawn
}

/** The type of the event that was pressed here, until the diagram has followed it. */
let driven: string | undefined
function make(move: EventOption, event = move.event): void {
  choice.value = undefined
  driven = event.type
  move.make(event)
}

/** A move that would only be refused, as Start is with no bet, asks for the bet field's text first. */
function withTextFirst(move: EventOption): EventOption {
  const typing = moves.find(({ role }) => role === 'textbox')
  if (!typing || move === typing || !wouldRefuse(moment.snapshot, move.event)) return move
  return {
    ...typing,
    make(typed) {
      typing.make(typed)
      move.make(move.event)
    },
  }
}

function send(type: string): void {
  const found = moves.filter(({ event }) => event.type === type).map(withTextFirst)
  const [only] = found
  if (only && found.length === 1 && !only.option && only.role !== 'textbox') make(only)
  else choice.value = { type, moves: found }
}

/** A wildcard may stand for several events, and then asks which. */
function press({ event, definition }: TransitionOutline): void {
  const heard = [...types.value].filter((type) =>
    transitionsOn(outline, moment.snapshot, type).some((one) => one.definition === definition),
  )
  const choices = heard.map((type) => ({ label: type, event: { type }, make: () => send(type) }))
  if (heard.length > 1) choice.value = { type: event, moves: choices }
  else heard.forEach(send)
}

// The page itself moves only after a press here or for an explanation, and never under someone who is playing at the table.
watch([() => moment.snapshot, () => moment.lighting], async () => {
  const occasion = { movesPage: Boolean(driven ?? moment.lighting), pressed: driven }
  driven = undefined
  await nextTick()
  frame.value?.follow(occasion)
})

let opener: Element | null = null
function select(part: Selected): void {
  opener = document.activeElement
  selected.value = part
}

function deselect(): void {
  selected.value = undefined
  if (opener instanceof SVGElement) opener.focus({ preventScroll: true })
}
</script>

<template>
  <div class="chart" @keydown.esc="deselect">
    <LazyPart v-slot="{ part: { diagrams, sources } }" name="The diagram" :load>
      <ZoomFrame
        ref="frame"
        :is-asked-for="isAskedFor || Boolean(moment.lighting)"
        :picture="diagrams[detail]"
      >
        <template #above><slot name="above" /></template>
        <template #tools>
          <CheckBox v-if="hasHousekeeping" v-model="showsHousekeeping" label="Housekeeping" />
        </template>
        <template #files>
          <SavePicture :outline :diagram="diagrams[detail]" />
        </template>
        <ChartDiagram
          :key="detail"
          :moment
          :diagram="diagrams[detail]"
          :types
          :is-read-only
          :selected
          @press="press"
          @select="select"
        />
      </ZoomFrame>
      <PartDetails v-if="selected" v-model="selected" :outline :sources @close="deselect" />
    </LazyPart>
    <ChoiceDialog
      v-if="choice"
      :key="choice.type"
      v-bind="choice"
      @choose="make"
      @close="choice = undefined"
    />
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
</style>
