import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { ANY_STATE, type Outline, type TransitionOutline } from './outline'

/** Whether a control is on. If it is blocked, `guards` are the transitions that turned it down. */
export type Availability =
  { status: 'possible' | 'not-in-state' } | { status: 'blocked'; guards: TransitionOutline[] }

/** The transitions that leave from where the machine now is. */
export function transitionsFrom(
  outline: Outline,
  snapshot: AnyMachineSnapshot,
): TransitionOutline[] {
  return outline.transitions.filter(
    ({ source }) => source === ANY_STATE || snapshot.matches(source),
  )
}

/** Asks the machine about an event. `here` is `transitionsFrom` the same snapshot. */
export function availabilityOf(
  snapshot: AnyMachineSnapshot,
  here: readonly TransitionOutline[],
  event: EventObject,
): Availability {
  if (snapshot.can(event)) return { status: 'possible' }
  const guards = here.filter((transition) => transition.event === event.type)
  return guards.length ? { status: 'blocked', guards } : { status: 'not-in-state' }
}
