<!-- One lesson: its text, the editor, the diagram, and a table that plays what is typed. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { oddsIn } from '../../../explorer/analysis'
import type { Editing } from '../../../games/editing'
import type { Game } from '../../../games/game'
import { recordOf } from '../../../table/store/records'
import { useVisit } from '../../../ui/visit'
import type { Difference } from '../../editor/difference'
import { aidsFor } from '../../editor/ui/aids'
import CodeEditor from '../../editor/ui/CodeEditor.vue'
import DraftList from '../../editor/ui/DraftList.vue'
import { editingOf } from '../../editor/ui/editable-games'
import NameList from '../../editor/ui/NameList.vue'
import OddsLine from '../../editor/ui/OddsLine.vue'
import { useDraft } from '../../editor/ui/use-draft'
import { usePlayable } from '../../editor/ui/use-playable'
import WarningList from '../../editor/ui/WarningList.vue'
import type { Sources } from '../../statechart/sources'
import StatechartPanel from '../../statechart/ui/StatechartPanel.vue'
import type { Lesson } from '../lesson'
import { editorIdOf, PROGRESS } from '../progress'
import LessonFelt from './LessonFelt.vue'
import LessonText from './LessonText.vue'
import LessonVerdict from './LessonVerdict.vue'
import ProseText from './ProseText.vue'
import { useCheck } from './use-check'
import { useLessonTable } from './use-lesson-table'

const { lesson, game, sources } = defineProps<{
  lesson: Lesson
  game: Game
  /** Where the standard chart's states, guards and actions are written. */
  sources: Sources
}>()

const id = editorIdOf(lesson)
const editing = editingOf(game.id) as Editing
const { extensions, names } = aidsFor(editing, sources)
const progress = recordOf(useVisit(), PROGRESS)
const { text, others, whyUnsaved, open, remove } = useDraft(id, lesson.start)
const following = usePlayable(game.id, () => text.value)
const { latest, isStale } = following
const { seated, drawn, progress: run, restart } = useLessonTable(game, editing, following)
const { verdict, isChecking, check } = useCheck(lesson, text, progress)

const editor = useTemplateRef('editor')
const findings = useTemplateRef('findings')
const felt = useTemplateRef('felt')
const hasAsked = ref(false)
const showsAnswer = computed(() => hasAsked.value && text.value === lesson.answer.text)
const problem = computed(() =>
  latest.value?.ok === false && !isStale.value ? latest.value.problem : '',
)
const odds = computed(() => latest.value?.ok && oddsIn(latest.value.value.analysis))

async function checkAndShow(): Promise<void> {
  await check()
  await nextTick()
  findings.value?.scrollIntoView({ block: 'nearest' })
}

async function load(other: string): Promise<void> {
  hasAsked.value ||= other === lesson.answer.text
  open(other)
  await nextTick()
  editor.value?.show()
}

function play(found: Difference): void {
  void restart(found)
  felt.value?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <div class="lesson">
    <LessonText class="text" :lesson :is-solved="progress.value.value.solved.includes(lesson.key)">
      <NameList v-bind="names" />
    </LessonText>
    <section class="panel task" aria-labelledby="task">
      <h2 id="task">Your task</h2>
      <ProseText :blocks="lesson.task" />
      <details>
        <summary>Hint</summary>
        <ProseText :blocks="lesson.hint" />
      </details>
    </section>

    <section class="panel writing" aria-label="Chart editor">
      <CodeEditor
        :id
        ref="editor"
        v-model="text"
        class="code"
        :extensions
        :problem
        :is-typing="!verdict"
        :marked="showsAnswer ? lesson.answer.changed : undefined"
      />
      <div class="row">
        <button class="button primary" @click="checkAndShow">Check</button>
        <button class="button" aria-label="Undo the last edit" @click="editor?.undo()">Undo</button>
        <button class="button quiet" @click="load(lesson.answer.text)">Show the answer</button>
        <button class="button quiet" @click="load(lesson.start)">Start over</button>
      </div>
      <div ref="findings" class="findings stack">
        <p v-if="whyUnsaved" class="bad" role="alert">{{ whyUnsaved }}</p>
        <div class="stack" role="status">
          <p v-if="isChecking" class="faint">Checking…</p>
          <LessonVerdict v-else-if="verdict" :lesson :verdict :can-play="!isStale" @play="play" />
          <template v-else-if="showsAnswer">
            <p class="faint">The changed lines are marked. Undo brings your own chart back.</p>
            <ProseText :blocks="lesson.reason" />
          </template>
          <p v-else-if="problem" class="bad">{{ problem }}</p>
          <WarningList v-if="latest?.ok && !isStale" :warnings="latest.value.warnings" />
        </div>
        <p
          v-if="odds && odds.ok"
          class="figures"
          role="group"
          aria-label="Exact odds"
          :aria-busy="isStale"
        >
          <span v-if="isStale" class="faint">Working out the odds…</span>
          <OddsLine v-else :id="game.id" :odds is-named />
        </p>
        <DraftList
          v-if="others.some((one) => one !== lesson.answer.text)"
          :drafts="others.filter((one) => one !== lesson.answer.text)"
          :standard="lesson.start"
          @open="load"
          @remove="remove"
        />
      </div>
    </section>

    <div class="play stack">
      <div ref="felt" class="table">
        <LessonFelt
          :key="seated?.id"
          :table="seated?.table"
          :run
          :is-behind="latest?.ok === false"
          :is-stale
          @restart="restart()"
        />
      </div>
      <div class="diagram">
        <StatechartPanel v-if="drawn" :key="drawn.id" :table="drawn.table" :draw="drawn.draw" />
        <p v-else class="panel faint">The diagram is drawn once the chart has been read.</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template-columns: minmax(0, 40rem);
  justify-content: center;
  gap: 0.5rem;
  padding: 0.375rem;
}

.task {
  gap: 0.25rem;
  padding: 0.625rem 0.75rem 0;
  border-color: #a87d1c;
  background: color-mix(in srgb, var(--lit) 35%, var(--panel));
}

.task h2 {
  font-size: 1.0625rem;
}

.task details[open] {
  padding-bottom: 0.75rem;
}

.text,
.diagram > :deep(.panel) {
  padding: 0.75rem;
}

.writing {
  gap: 0.5rem;
  padding: 0.5rem;
}

.writing > .row {
  flex-wrap: nowrap;
  gap: 0.25rem;
}

.writing > .row .button {
  flex: 1 1 auto;
  padding: 0 0.5rem;
  font-size: 0.8125rem;
}

.code {
  height: clamp(12rem, 100dvh - 14rem, 30rem);
}

.play {
  gap: 0.5rem;
}

.figures {
  min-height: 2lh;
}

.findings {
  gap: 0.375rem;
  scroll-margin: 0.5rem;
  overflow-wrap: anywhere;
}

/* On a laptop everything shares the window, and each part scrolls by itself. */
@media (min-width: 1000px) and (min-height: 560px) {
  .lesson {
    grid-template:
      'text writing play' minmax(0, 1fr)
      'task writing play' fit-content(45%) / minmax(20rem, 3fr) minmax(21rem, 4fr) minmax(
        20rem,
        4fr
      );
    height: calc(100dvh - 44px - var(--notices, 0px));
  }

  .text,
  .task,
  .findings,
  .play,
  .table,
  .diagram {
    position: relative;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .text {
    grid-area: text;
  }

  .task {
    grid-area: task;
  }

  .writing {
    grid-area: writing;
    grid-template-rows: minmax(10rem, 1fr) auto fit-content(48%);
  }

  .code {
    height: auto;
  }

  .play {
    grid-area: play;
    grid-auto-rows: max-content;
  }
}

@media (min-width: 1280px) and (min-height: 560px) {
  .lesson {
    grid-template-columns: minmax(20rem, 4fr) minmax(21rem, 5fr) minmax(37rem, 9.5fr);
  }

  .play {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(20.25rem, 25.5vw, 27rem);
  }

  .table {
    order: 1;
  }
}
</style>
