// Makes one move on a chart, with no actor, and says what happened on the way.
import { createActor } from 'xstate'
import type { AnyActorScope, AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import { memoize } from '../core/memoize'
import { REMARK, type Remark } from './watch'

/** Where a step has left a chart. */
export interface Standing {
  snapshot: AnyMachineSnapshot
  /** The event types of the timers that have been started, and have neither fired nor been cancelled. */
  timers: readonly string[]
  /** What the step emitted, in order, and among those the remarks of a watched chart. */
  trace: readonly (EventObject | Remark)[]
}

/** An action that XState has resolved, and would hand to an actor to carry out. */
interface Executable {
  type: string
  params: { event: EventObject; delay?: number; sendId?: string }
}

/** XState's own `transition` makes a new actor for every call, which is most of its cost. */
const idleActorOf = memoize((chart: AnyStateMachine) => createActor(chart))

function record(
  chart: AnyStateMachine,
  timersBefore: readonly string[],
  run: (scope: AnyActorScope) => unknown,
): Standing {
  const [timers, trace] = [new Set(timersBefore), [] as (EventObject | Remark)[]]
  function actionExecutor({ type, params }: Executable): void {
    if (type === REMARK) trace.push(params as unknown as Remark)
    else if (type === 'xstate.emit') trace.push(params.event)
    else if (type === 'xstate.cancel') timers.delete(params.sendId ?? '')
    else if (type === 'xstate.raise' && params.delay !== undefined) timers.add(params.event.type)
  }
  const self = idleActorOf(chart)
  const ignore = (): void => {}
  const scope = { self, id: '', sessionId: '', system: self.system, actionExecutor }
  const quiet = { logger: ignore, defer: ignore, emit: ignore, stopChild: ignore }
  const snapshot = run({ ...scope, ...quiet } as AnyActorScope) as AnyMachineSnapshot
  if (snapshot.status === 'error') throw snapshot.error
  return { snapshot, timers: snapshot.status === 'active' ? [...timers].sort() : [], trace }
}

/** Starts a chart on an input. It throws if a guard or an action does. */
export function begin(chart: AnyStateMachine, input: unknown): Standing {
  return record(chart, [], (scope) => chart.getInitialSnapshot(scope, input))
}

/** Sends a chart an event. A timer's event uses that timer up. It throws if a guard or an action does. */
export function step({ snapshot, timers }: Omit<Standing, 'trace'>, event: EventObject): Standing {
  const { machine } = snapshot
  const others = timers.filter((type) => type !== event.type)
  return record(machine, others, (scope) => machine.transition(snapshot, event, scope))
}

/** The events in a step's trace, without its remarks. */
export function emittedIn({ trace }: Pick<Standing, 'trace'>): EventObject[] {
  return trace.filter((one) => 'type' in one)
}
