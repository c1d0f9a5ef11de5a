<!-- The course: its list of lessons, the lesson that the address names, or the tutorial that follows them. -->
<script setup lang="ts">
import { quote } from '../../../core/attempt'
import { loadGame } from '../../../games/load'
import { recordOf } from '../../../table/store/records'
import '../../../ui/data.css'
import LazyPart from '../../../ui/LazyPart.vue'
import { address } from '../../../ui/navigation'
import { onDemand } from '../../../ui/on-demand'
import ProblemPage from '../../../ui/ProblemPage.vue'
import { useVisit } from '../../../ui/visit'
import type { Game } from '../../../games/game'
import { chartDrafts } from '../../editor/drafts'
import { loadStandard } from '../../statechart/ui/diagrams'
import type { Sources } from '../../statechart/sources'
import type { Lesson } from '../lesson'
import { editorIdOf, PROGRESS } from '../progress'
import { lessons } from './course.build'
import CourseList from './CourseList.vue'

const LessonPage = onDemand('The lesson', () => import('./LessonPage.vue'))
const TutorialPage = onDemand('The tutorial', () => import('./TutorialPage.vue'))

const visit = useVisit()
const progress = recordOf(visit, PROGRESS)
const { lesson: asked, read } = address.value.query
const lesson = lessons.find(({ number }) => number === Number(asked))
scrollTo(0, 0)

async function open(chosen: Lesson): Promise<{ game: Game; sources: Sources }> {
  const drafts = recordOf(visit, chartDrafts(editorIdOf(chosen)))
  const [game, { sources }] = await Promise.all([
    loadGame(chosen.game),
    loadStandard(chosen.game),
    drafts.refresh(),
    progress.refresh(),
  ])
  return { game, sources }
}
</script>

<template>
  <LazyPart v-if="lesson" v-slot="{ part }" name="The lesson" :load="open.bind(null, lesson)">
    <LessonPage :lesson v-bind="part" />
  </LazyPart>
  <ProblemPage
    v-else-if="asked"
    title="There is no such lesson"
    :cause="`The link asks for lesson ${quote(String(asked))}, and the lessons run from 1 to ${lessons.length}.`"
  >
    <a class="button" href="#/learn">All lessons</a>
  </ProblemPage>
  <TutorialPage v-else-if="read === 'tutorial'" />
  <LazyPart v-else name="The course" :load="progress.refresh">
    <CourseList :solved="progress.value.value.solved" />
  </LazyPart>
</template>
