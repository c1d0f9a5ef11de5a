import type { Goal } from '../editor/judge'
import type { Patched } from './patch'
import type { Block } from './prose'

/** One lesson of the course, as plain data. docs/learning.md says how its file is written. */
export interface Lesson {
  /** The lesson's place in the course, which is in its address. */
  number: number
  /** What its progress and its text are kept under, so that lessons can be reordered. */
  key: string
  part: string
  idea: string
  title: string
  /** The id of the game whose table it is played at. */
  game: string
  /** XState's page on its idea. */
  docs: string
  /** The rows of the marking scheme that its answer is the first to earn. */
  earns: { id: string; what: string }[]
  text: Block[]
  task: Block[]
  hint: Block[]
  /** Why the answer is as it is. */
  reason: Block[]
  /** The chart that the editor opens with. */
  start: string
  answer: Patched
  goal: Goal
}
