import { emit, enqueueActions, type AnyStateMachine, type EventObject } from 'xstate'
import type { GameReport, Round } from '../core/round'
import type { ActionRun, Explorable } from './explorable'

/** A chart tried to do something that it cannot, such as settling a round that was never dealt. */
export class PreconditionError extends Error {
  /** The message says why. */
  constructor(
    message: string,
    /** Known only in a chart that was read with its lines. */
    readonly line: unknown,
  ) {
    super(message)
  }
}

/** Parameters that some actions are given wherever they run, by the action's name. */
export type FixedParams = Record<string, Record<string, unknown>>

/**
 * Copies a chart so that each of the game's actions throws if it cannot run, and emits `action.ran`
 * once it has. The history and the message can then say what happened, whatever the chart itself
 * reports.
 */
export function supervise(
  { preconditions, effects }: Explorable,
  chart: AnyStateMachine,
  fixed: FixedParams = {},
): AnyStateMachine {
  const actions = Object.keys({ ...preconditions, ...effects }).flatMap((name) => {
    const supervised = enqueueActions(({ context: before, event, enqueue }, given) => {
      const params = { ...(given as object | undefined), ...fixed[name] }
      const unmet = preconditions[name]?.(before, event, params)
      if (unmet) throw new PreconditionError(`“${name}” cannot run, because ${unmet}.`, params.line)
      enqueue({ type: `${name} itself`, params } as never)
      if (name in effects)
        enqueue(
          emit(({ context: after }) => ({
            type: 'action.ran',
            name,
            params,
            before,
            after,
          })) as never,
        )
    })
    return [
      [name, supervised],
      [`${name} itself`, chart.implementations.actions[name]],
    ]
  })
  return chart.provide({ actions: Object.fromEntries(actions) })
}

/** Whether an emitted event is a supervised chart's word that an action has run. */
export function isActionRun(event: EventObject): event is ActionRun {
  return event.type === 'action.ran'
}

/** What an event that a supervised chart emitted adds to the history. */
export function reportsIn({ effects }: Explorable, event: EventObject): GameReport<Round>[] {
  return (isActionRun(event) && effects[event.name]?.reports?.(event)) || []
}
