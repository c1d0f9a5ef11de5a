import type { AnyStateMachine, ContextFrom, EventFromLogic, InputFrom, SnapshotFrom } from 'xstate'
import type { Query } from '../core/address'
import type { Control } from '../core/controls'
import type { Result } from '../core/result'
import type { Odds } from './what-if'

/** A guard or an action, with any parameters. */
export type Named = string | { type: string; params: Record<string, unknown> }

/** One way in which a state takes an event. */
export interface Branch {
  guard?: Named
  description?: string
  target?: string | string[]
  actions?: Named[]
  reenter?: boolean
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
  meta?: { line: number }
  entry?: Named[]
  exit?: Named[]
  on?: Record<string, Branch[]>
  always?: Branch[]
  after?: Record<string, Branch[]>
  onDone?: Branch[]
  states?: Record<string, StateConfig>
}

/** A short task that teaches one idea of statecharts. A chart solves it by playing just as the answer does. */
export interface Exercise {
  /** Its place among every table's exercises. */
  number: number
  idea: string
  title: string
  task: string
  hint: string
  /** Edits a copy of the standard chart, given a way to its states by their names. */
  answer(state: (name: string) => StateConfig): void
  /** What is wrong with a chart that plays rightly, but misses the idea. */
  faultInForm?(chart: AnyStateMachine): string | false
}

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

/** What the chart editor needs of a game. A game without an `editing.ts` cannot be edited. */
export interface Editing<Chart extends AnyStateMachine = AnyStateMachine> {
  chart: Chart
  controls(context: ContextFrom<Chart>): Control<EventFromLogic<Chart> | null>[]
  parseLink(query: Query): Result<InputFrom<Chart>>
  /** The guards and actions that read their event, and so can be used on no other. */
  eventReaders: readonly string[]
  /** By the guard or action that takes them, and then by name. */
  parameters: Record<string, Record<string, Parameter>>
  /** Why the table cannot show a game that has come to rest like this, if so. */
  faultAtRest?(snapshot: SnapshotFrom<Chart>): string | false
  /** An edit's exact odds, or why it has none. A game without this has no coach once it is edited. */
  oddsOf?(chart: AnyStateMachine): Result<Odds>
  /** For each action that the standard chart runs only at the right time: why it cannot run now, if so. */
  obstacles: Record<
    string,
    (
      context: ContextFrom<Chart>,
      event: EventFromLogic<Chart>,
      params: Record<string, unknown>,
    ) => string | false
  >
  /** How to try an edit out. The search takes every press and every case of luck from each situation. */
  search: {
    /** The link's parameters to start from. */
    start: string
    /** What to type in a text field. */
    texts?: string[]
    isWorthTrying?(event: EventFromLogic<Chart>): boolean
    /** Two contexts with the same summary count as one situation. */
    summary(context: ContextFrom<Chart>): unknown
  }
  luck: {
    /** The link parameter that lists cards or dice, and what parts its items. */
    parameter: string
    separator: string
    /** One item of each kind that the chart can tell apart, with its words. */
    cases: Record<string, string>
    /** The context with a link's cards or dice to come, in place of its own. */
    rig(context: ContextFrom<Chart>, setup: InputFrom<Chart>): ContextFrom<Chart>
    /** How many of them are still to come. */
    left(context: ContextFrom<Chart>): number
  }
  exercises: Exercise[]
}
