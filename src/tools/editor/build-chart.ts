import { createActor, createMachine, enqueueActions } from 'xstate'
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import { stateOf } from '../../core/nesting'
import { fail, ok, type Result } from '../../core/result'
import type { Editing, Named, StateConfig } from '../../games/editing'
import { LIMITS } from './limits'

/** An action was asked to run at the wrong time. */
class Obstacle extends Error {
  /** The message says why. */
  constructor(
    message: string,
    /** Known only in a chart that was read with its lines. */
    readonly line: unknown,
  ) {
    super(message)
  }
}

/** The table's guards, with `and`, `or` and `not` to combine them. */
function guardsOf({
  implementations,
}: AnyStateMachine): AnyStateMachine['implementations']['guards'] {
  const passes = (args: never, guard: Named): boolean => {
    const { type, params } = typeof guard === 'string' ? { type: guard, params: undefined } : guard
    return Boolean(guards[type]?.(args, params))
  }
  const guards: Record<string, (args: never, params: unknown) => unknown> = {
    ...(implementations.guards as object),
    and: (args, params) => (params as { guards: Named[] }).guards.every((one) => passes(args, one)),
    or: (args, params) => (params as { guards: Named[] }).guards.some((one) => passes(args, one)),
    not: (args, params) => !passes(args, (params as { guard: Named }).guard),
  }
  return guards as AnyStateMachine['implementations']['guards']
}

/** A machine with an edited chart's states, and the table's own context, guards and actions. */
export function buildChart({ chart, obstacles }: Editing, config: StateConfig): AnyStateMachine {
  const { actions } = chart.implementations
  const careful = Object.entries(obstacles).map(([name, obstacleTo]) => {
    const action = enqueueActions(({ context, event, enqueue }, given) => {
      const params = (given ?? {}) as Record<string, unknown>
      const obstacle = obstacleTo(context, event, params)
      if (obstacle) throw new Obstacle(`“${name}” cannot run, because ${obstacle}.`, params.line)
      enqueue({ type: `${name} itself`, params } as never)
    })
    return [
      [name, action],
      [`${name} itself`, actions[name]],
    ] as const
  })
  const options = { maxIterations: LIMITS.steps }
  const machine: AnyStateMachine = createMachine({
    ...config,
    context: chart.config.context,
    options,
  } as never)
  return machine.provide({
    guards: guardsOf(chart),
    actions: { ...actions, ...Object.fromEntries(careful.flat() as never) },
  })
}

/** A snapshot, and the types of the events that the step to it emitted. */
export type Reached = AnyMachineSnapshot & { emitted: string[] }

/** A fault in play, with its state; and first its own line or else the state's, if the chart knows them. */
export function faultAt(
  snapshot: AnyMachineSnapshot | undefined,
  fault: string,
  line?: unknown,
): string {
  const metas = Object.values<{ line: number } | undefined>(snapshot?.getMeta() ?? {})
  const known = line ?? Math.max(0, ...metas.map((meta) => meta?.line ?? 0))
  return `${known ? `Line ${String(known)}: ` : ''}${snapshot ? `In “${stateOf(snapshot)}”` : 'At the start'}, ${fault}`
}

/**
 * Starts a chart on an input, or sends a snapshot an event, on an actor that is then thrown away. If that
 * fails, it says why and names the state.
 */
export function tryStep(
  chart: AnyStateMachine,
  step: { input: unknown } | { snapshot: AnyMachineSnapshot; event: EventObject },
): Result<Reached> {
  const passed = 'snapshot' in step ? [step.snapshot] : []
  const actor = createActor(chart, {
    ...step,
    clock: { setTimeout: () => 0, clearTimeout: () => {} },
    inspect(event) {
      if (event.type === '@xstate.microstep') passed.push(event.snapshot as AnyMachineSnapshot)
    },
  })
  const emitted: string[] = []
  actor.on('*', ({ type }) => emitted.push(type))
  actor.subscribe({ error: () => {} })
  actor.start()
  if ('event' in step) actor.send(step.event)
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot
  if (snapshot.status !== 'error') return ok({ ...snapshot, emitted })
  const { error } = snapshot
  if (error instanceof Obstacle) return fail(faultAt(passed.at(-1), error.message, error.line))
  if (error instanceof RangeError)
    return fail(faultAt(passed.at(-1), 'history states lead round in a circle.'))
  if (passed.length < LIMITS.steps)
    return fail(faultAt(passed.at(-1), `XState cannot go on: ${String(error)}`))
  const loop = [...new Set(passed.slice(-LIMITS.steps / 2).map(stateOf))].map((name) => `“${name}”`)
  return fail(
    faultAt(
      passed.at(-1),
      `there is an endless loop of always transitions through ${loop.join(' and ')}.`,
    ),
  )
}
