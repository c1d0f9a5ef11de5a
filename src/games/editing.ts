import type { AnyStateMachine, ContextFrom } from 'xstate'
import type { OwnFields } from '../core/own-fields'
import type { Solution, Solvable } from '../explorer/analysis'
import type { Explorable } from '../explorer/explorable'

/**
 * A guard or an action, with any parameters. Beside the table's own there are XState's `and`, `or`, `not`,
 * `stateIn` and `assign`, and `inline`, whose parameters are an expression.
 */
export type Named = string | { type: string; params: Record<string, unknown> }

/** Where a state or a branch stands in a chart's text. Only a chart that was read with its lines has these. */
export interface Lines {
  line: number
  /** The line of each key that it was written with, even one that the table has no use for. */
  keys: Record<string, number>
}

/** One way in which a state takes an event. */
export interface Branch {
  guard?: Named
  description?: string
  target?: string | string[]
  actions?: Named[]
  reenter?: boolean
  meta?: Lines
}

/** A state of an edited chart, as plain data that holds nothing but checked names. */
export interface StateConfig {
  id?: string
  description?: string
  type?: string
  history?: string
  target?: string
  initial?: string
  tags?: string[]
  meta?: Lines
  entry?: Named[]
  exit?: Named[]
  on?: Record<string, Branch[]>
  always?: Branch[]
  after?: Record<string, Branch[]>
  onDone?: Branch[]
  states?: Record<string, StateConfig>
}

/** An edited chart as plain data, with any fields of its own. */
export interface ChartConfig extends StateConfig {
  context?: OwnFields
}

/** What is on a table, in words that fit “<key> is <value>”, such as `{ 'your money': '$90' }`. */
export type Sight = Record<string, string>

/** One parameter of a guard or action. `wants` ends the sentence "It must be …". */
export interface Parameter {
  wants: string
  accepts(value: unknown): boolean
  isRequired?: true
}

/** A parameter that is one of a few words. */
export function oneOf(...words: string[]): Parameter {
  return {
    wants: `one of ${words.map((word) => `'${word}'`).join(', ')}`,
    accepts: (value) => words.some((word) => word === value),
  }
}

/** What the chart editor needs of a game, beside what the explorer does. A game without an `editing.ts` cannot be edited. */
export interface Editing<
  Chart extends AnyStateMachine = AnyStateMachine,
  Solved extends Solution = Solution,
>
  extends Explorable<Chart>, Solvable<Solved> {
  /** The guards and actions that read their event, and so can be used on no other. */
  eventReaders: readonly string[]
  /** By the guard or action that takes them, and then by name. */
  parameters: Record<string, Record<string, Parameter>>
  /** What an expression may read beside a chart's own fields, each with its description. Any index may stand for `[0]`. */
  readable: Record<string, string>
  /** The event on which an expression may read the paths that start with `event`. */
  readableEvent?: string
  /** What a player cannot see, in words, by the path that holds it. */
  hidden: Record<string, string>
  /** All that a player can see, beside which controls are on. Two charts with the same sight play the same. */
  sight(context: ContextFrom<Chart>, hasTag: (tag: string) => boolean): Sight
}
