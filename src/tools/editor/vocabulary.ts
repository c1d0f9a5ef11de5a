import type { AnyStateMachine } from 'xstate'
import type { Editing } from '../../games/editing'
import { outlineOf } from '../statechart/outline'

/** The names that a table offers an edited chart. */
export interface Vocabulary {
  events: string[]
  guards: string[]
  actions: string[]
}

/** The guards that combine others, as XState's functions of these names do. */
export const COMBINERS = ['and', 'or', 'not'] as const

/** The events, guards and actions that a table offers, which are those of its standard chart. */
export function vocabularyOf({ events, implementations }: AnyStateMachine): Vocabulary {
  return {
    events,
    guards: Object.keys(implementations.guards),
    actions: Object.keys(implementations.actions),
  }
}

/**
 * The events that a guard or action may be used on, if it reads its event. They are the ones that the
 * standard chart uses it on.
 */
export function eventsReadBy({ chart, eventReaders }: Editing, name: string): string[] | undefined {
  if (!eventReaders.includes(name)) return
  const uses = outlineOf(chart).transitions.filter(
    ({ guard, actions }) => guard === name || actions.includes(name),
  )
  return [...new Set(uses.map(({ event }) => event))]
}
