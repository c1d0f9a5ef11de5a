import { createMachine, initialTransition, transition, type AnyStateMachine } from 'xstate'

/** The names that a table offers an edited chart. */
export interface Vocabulary {
  events: string[]
  guards: string[]
  actions: string[]
}

/** They are those of its standard chart. */
export function vocabularyOf({ events, implementations }: AnyStateMachine): Vocabulary {
  return {
    events,
    guards: Object.keys(implementations.guards),
    actions: Object.keys(implementations.actions),
  }
}

/** The event that a guard or action reads, if it reads one. Its `assertEvent` says, when given another. */
export function eventNeededBy(
  chart: AnyStateMachine,
  kind: 'guard' | 'actions',
  name: string,
): string | undefined {
  const [{ context }] = initialTransition(chart)
  const { guards, actions } = chart.implementations
  const probe = createMachine({ context, on: { probe: { [kind]: name } } }).provide({
    guards,
    actions,
  })
  try {
    transition(probe, initialTransition(probe)[0], { type: 'probe' })
  } catch (error) {
    return /type matching "(.+?)"/.exec(String(error))?.[1]
  }
}
