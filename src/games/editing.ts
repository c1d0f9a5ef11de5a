import type {
  AnyMachineSnapshot,
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  InputFrom,
  SnapshotFrom,
} from 'xstate'
import type { Query } from '../core/address'
import type { Control } from '../core/controls'
import type { Result } from '../core/result'

/** Plays an edited chart from a link's parameters. `wait` lets its next timer run out. */
export type Play<Chart extends AnyStateMachine> = (
  link: string,
  ...events: (EventFromLogic<Chart> | 'wait')[]
) => SnapshotFrom<Chart>

/** A short task that teaches one idea of statecharts. */
export interface Exercise<Chart extends AnyStateMachine = AnyStateMachine> {
  /** Its place among every table's exercises. */
  number: number
  idea: string
  title: string
  task: string
  hint: string
  /** What is still wrong with an edited chart, or nothing. */
  check(play: Play<Chart>, chart: AnyMachineSnapshot['machine']): string | undefined
}

/** What the chart editor needs of a game. A game without an `editing.ts` cannot be edited. */
export interface Editing<Chart extends AnyStateMachine = AnyStateMachine> {
  chart: Chart
  controls(context: ContextFrom<Chart>): Control<EventFromLogic<Chart> | null>[]
  parseLink(query: Query): Result<InputFrom<Chart>>
  /** The guards and actions that read their event, and so can be used on no other. */
  eventReaders: readonly string[]
  /** For each action that the standard chart runs only at the right time: why it cannot run now, if so. */
  obstacles: Record<
    string,
    (context: ContextFrom<Chart>, event: EventFromLogic<Chart>) => string | false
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
  exercises: Exercise<Chart>[]
}
