import { getNextTransitions } from 'xstate'
import type { AnyActorRef, AnyMachineSnapshot, AnyStateNode, EventObject } from 'xstate'

/** One `after` of a state that a chart is in. `delay` is in milliseconds. */
export interface Timer {
  state: AnyStateNode
  event: EventObject
  delay: number
}

/** The timers that run in a snapshot's states, soonest first. */
export function timersIn(snapshot: AnyMachineSnapshot): Timer[] {
  const states = new Set(getNextTransitions(snapshot).map(({ source }) => source))
  const timers = [...states].flatMap((state) =>
    [...new Map(state.after.map((one) => [one.eventType, one.delay]))].map(([type, written]) => {
      const [event, { context, machine }] = [{ type }, snapshot]
      const delay: unknown = machine.implementations.delays[String(written)] ?? written
      return {
        state,
        event,
        delay: Number(delay instanceof Function ? delay({ context, event }) : delay),
      }
    }),
  )
  return timers.sort((a, b) => a.delay - b.delay)
}

/** XState starts no timer for an actor that began from a snapshot. This runs each until its state is left. */
export function restartTimers(actor: AnyActorRef): void {
  for (const { state, event, delay } of timersIn(actor.getSnapshot() as AnyMachineSnapshot)) {
    const timeout = setTimeout(() => actor.send(event), delay)
    const cancel = (): void => clearTimeout(timeout)
    actor.subscribe({
      next: (now: AnyMachineSnapshot) =>
        state.parent && !now.matches(state.path.join('.')) && cancel(),
      error: cancel,
      complete: cancel,
    })
  }
}
