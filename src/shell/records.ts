import { GAMES } from '../games'
import type { RecordFormat } from '../table/store/record-format'
import { DAILY } from '../tools/daily/record'
import { chartDrafts } from '../tools/editor/drafts'
import { editorIdOf, PROGRESS } from '../tools/learn/progress'
import { lessons } from '../tools/learn/ui/course.build'
import { STRATEGIES, STRATEGY_DRAFTS } from '../tools/strategy/saved'

/** All that a backup holds beside the tables. */
export const RECORDS: readonly RecordFormat<unknown>[] = [
  DAILY,
  STRATEGIES,
  STRATEGY_DRAFTS,
  ...GAMES.map(({ id }) => chartDrafts(id)),
  PROGRESS,
  ...lessons.map((lesson) => chartDrafts(editorIdOf(lesson))),
]
