import * as v from 'valibot'
import type { RecordFormat } from '../../table/store/record-format'
import type { Lesson } from './lesson'

/** The keys of the lessons that have been solved. */
export interface CourseProgress {
  version: 1
  solved: string[]
}

/** How a learner's progress is stored. */
export const PROGRESS: RecordFormat<CourseProgress> = {
  id: 'lessons',
  name: 'solved lessons',
  empty: { version: 1, solved: [] },
  schema: v.strictObject({
    version: v.literal(1),
    solved: v.array(v.pipe(v.string(), v.maxLength(64))),
  }),
  merge: (stored, { solved }) => ({
    ...stored,
    solved: [...new Set([...stored.solved, ...solved])],
  }),
  onImport: 'Its solved lessons are added to yours.',
}

/** The name under which the editor keeps a lesson's drafts, as it keeps a game's under that game's id. */
export function editorIdOf({ key }: Pick<Lesson, 'key'>): string {
  return `lesson-${key}`
}
