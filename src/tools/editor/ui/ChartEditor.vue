<!-- Edits a game's chart, checks it, and starts a practice game on it. -->
<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { parseQuery } from '../../../core/address'
import { writeQuery } from '../../../core/link-parameters'
import type { Editing } from '../../../games/editing'
import { standardOdds } from '../../../games/standard.build'
import type { Table } from '../../../table/open-table'
import type { Sources } from '../../statechart/sources'
import { ADVICE, causeOfFailure } from '../../../ui/load-failure'
import { address, goTo } from '../../../ui/navigation'
import { useVisit } from '../../../ui/visit'
import type { Difference } from '../difference'
import type { ChartReview } from '../review'
import { standardText } from '../standard-text'
import { aidsFor } from './aids'
import { packChart } from './chart-link'
import CodeEditor from './CodeEditor.vue'
import DraftList from './DraftList.vue'
import EditReport from './EditReport.vue'
import LiveOdds from './LiveOdds.vue'
import NameList from './NameList.vue'
import type { Edit } from './edited-game'
import { sessionOf } from './session'
import { useDraft } from './use-draft'
import { usePlayable } from './use-playable'
import { review } from './workers'

const { editing, sources, table, edit } = defineProps<{
  editing: Editing
  /** Where the standard chart's states, guards and actions are written. */
  sources: Sources
  table: Table
  /** The edit that is being played, if one is. */
  edit?: Edit
}>()

const { runToPlay } = useVisit().once(sessionOf)
const { id } = editing.chart
const standard = standardText(editing.chart)
const { extensions, names } = aidsFor(editing, sources)

const editor = useTemplateRef('editor')
const findings = useTemplateRef('findings')
const { text, others, whyUnsaved, open, remove, markPlayed } = useDraft(id, standard, edit?.text)
const following = standardOdds[id]?.ok && usePlayable(id, () => text.value)
const problem = ref('')
const isChecking = ref(false)
const checked = shallowRef<Pick<Edit, 'text' | 'review'> | undefined>(edit)
const report = computed(() => (checked.value?.text === text.value ? checked.value.review : null))
let isOpen = true

watch(text, () => (problem.value = ''))
onUnmounted(() => (isOpen = false))

/** Null if the text cannot be played, or was changed or left while it was being checked. */
async function check(): Promise<ChartReview | null> {
  const asked = text.value
  problem.value = ''
  isChecking.value = true
  try {
    const result = await review(id, asked)
    if (!isOpen || text.value !== asked) return null
    if (result.ok) checked.value = { text: asked, review: result.value }
    else problem.value = result.problem
    return report.value
  } catch (error) {
    console.warn(error)
    problem.value = `The chart could not be checked. ${ADVICE[await causeOfFailure(error)]}`
    return null
  } finally {
    isChecking.value = false
  }
}

/** The button that was pressed may go, and the editor may be out of sight. */
async function load(other: string): Promise<void> {
  open(other)
  await nextTick()
  editor.value?.show()
}

async function showFindings(): Promise<void> {
  await nextTick()
  findings.value?.scrollIntoView({ block: 'nearest' })
}

/** Keeps the address's cards, dice and money, unless there is a run to play on a link of its own. */
async function play(run?: Difference): Promise<void> {
  if (!(await check())) return showFindings()
  const query = run ? parseQuery(run.link) : address.value.query
  const chart = await packChart(text.value)
  markPlayed()
  runToPlay.splice(0, Infinity, ...(run?.presses ?? []))
  if (!goTo(`#/${id}?${writeQuery({ ...query, chart })}`))
    table.machine.send({ type: 'practice.restart' })
  scrollTo(0, 0)
}
</script>

<template>
  <div class="writing stack" role="group" aria-label="Chart editor">
    <CodeEditor :id ref="editor" v-model="text" class="code" :extensions :problem />
    <LiveOdds v-if="following" :id :following :is-named="!edit" />
    <div class="row">
      <button class="button primary" @click="play()">Play this chart</button>
      <button class="button" @click="check().then(showFindings)">Check</button>
      <button class="button" aria-label="Undo the last edit" @click="editor?.undo()">Undo</button>
    </div>
    <div ref="findings" class="findings">
      <p v-if="problem" class="bad" role="alert">{{ problem }}</p>
      <p v-else-if="whyUnsaved" class="bad" role="alert">{{ whyUnsaved }}</p>
      <div role="status">
        <p v-if="isChecking" class="faint">Checking…</p>
        <EditReport v-else-if="report" :review="report" @play="play" />
      </div>
    </div>
    <div class="aids stack">
      <div class="row">
        <button v-if="text !== standard" class="button" @click="load(standard)">
          Start from the standard chart
        </button>
        <button v-if="edit && text !== edit.text" class="button" @click="load(edit.text)">
          Load the chart being played
        </button>
      </div>
      <DraftList v-if="others.length" :drafts="others" :standard @open="load" @remove="remove" />
      <p>
        New to statecharts? <a href="#/learn">The lessons</a> build these games from an empty chart.
      </p>
      <NameList v-bind="names" open />
    </div>
  </div>
</template>

<style scoped>
/* In one column, the long lists go under the diagram. */
.writing {
  display: contents;
}

.aids {
  order: 1;
  gap: 0.25rem;
}

/* It leaves room in the window for the odds, the buttons and a line of the verdict. */
.code {
  height: clamp(13rem, 100dvh - 12rem, 40rem);
}

.findings {
  scroll-margin: 0.5rem;
}

@media (max-width: 480px) {
  .code {
    margin-inline: -0.5rem;
  }
}

/* Beside the diagram, where the panel limits its height, it scrolls by itself. */
@media (min-width: 1000px) and (min-height: 600px) {
  .writing {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.5rem;
    margin: -4px;
    padding: 4px;
    overflow: auto;
    border-bottom: 1px solid var(--line);
  }

  .code {
    height: clamp(13rem, 100dvh - 24rem, 40rem);
  }
}

.bad {
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
