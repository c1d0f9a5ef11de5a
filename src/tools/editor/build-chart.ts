import { createActor, createMachine, enqueueActions } from 'xstate'
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import { stateOf } from '../../core/nesting'
import { fail, ok, type Result } from '../../core/result'
import type { Editing } from '../../games/editing'
import { LIMITS } from './limits'
import type { StateConfig } from './read-chart'

/** A machine with an edited chart's states, and the table's own context, guards and actions. */
export function buildChart({ chart, obstacles }: Editing, config: StateConfig): AnyStateMachine {
  const { guards, actions } = chart.implementations
  const careful = Object.entries(obstacles).map(([name, obstacleTo]) => {
    const action = enqueueActions(({ context, event, enqueue }) => {
      const obstacle = obstacleTo(context, event)
      if (obstacle) throw new Error(`“${name}” cannot run, because ${obstacle}.`)
      enqueue(actions[name] as never)
    })
    return [name, action] as const
  })
  const options = { maxIterations: LIMITS.steps }
  const machine: AnyStateMachine = createMachine({
    ...config,
    context: chart.config.context,
    options,
  } as never)
  return machine.provide({ guards, actions: { ...actions, ...Object.fromEntries(careful) } })
}

/** A snapshot, and the types of the events that the step to it emitted. */
export type Reached = AnyMachineSnapshot & { emitted: string[] }

/**
 * Starts a chart on an input, or sends a snapshot an event, on an actor that is then thrown away. If that
 * fails, it says why and names the state.
 */
export function tryStep(
  chart: AnyStateMachine,
  step: { input: unknown } | { snapshot: AnyMachineSnapshot; event: EventObject },
): Result<Reached> {
  const passed: string[] = 'snapshot' in step ? [stateOf(step.snapshot)] : []
  const actor = createActor(chart, {
    ...step,
    clock: { setTimeout: () => 0, clearTimeout: () => {} },
    inspect(event) {
      if (event.type === '@xstate.microstep')
        passed.push(stateOf(event.snapshot as AnyMachineSnapshot))
    },
  })
  const emitted: string[] = []
  actor.on('*', ({ type }) => emitted.push(type))
  actor.subscribe({ error: () => {} })
  actor.start()
  if ('event' in step) actor.send(step.event)
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot
  if (snapshot.status !== 'error') return ok({ ...snapshot, emitted })
  const { message } = snapshot.error as Error
  if (passed.length < LIMITS.steps)
    return fail(`${passed.length ? `In “${passed.at(-1)}”` : 'At the start'}, ${message}`)
  const loop = [...new Set(passed.slice(-LIMITS.steps / 2))].map((name) => `“${name}”`)
  return fail(`There is an endless loop of always transitions through ${loop.join(' and ')}.`)
}
