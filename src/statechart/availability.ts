import { getMicrosteps, getNextTransitions } from 'xstate'
import type { AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate'
import type { Outline, TransitionOutline } from './outline'

/** Whether a control is on. If it is blocked, `guards` are the transitions that turned it down. */
export type Availability =
  { status: 'possible' | 'not-in-state' } | { status: 'blocked'; guards: TransitionOutline[] }

/** The branches that an event would try, the leaf's before its parents'. An unguarded one ends them. */
function branchesFor(snapshot: AnyMachineSnapshot, type: string): AnyTransitionDefinition[] {
  const branches = getNextTransitions(snapshot).filter(({ eventType }) => eventType === type)
  const unguarded = branches.findIndex(({ guard }) => !guard)
  return unguarded < 0 ? branches : branches.slice(0, unguarded + 1)
}

/** The transitions that an event of this type could take from here. */
export function transitionsOn(
  { transitions }: Outline,
  snapshot: AnyMachineSnapshot,
  type: string,
): TransitionOutline[] {
  const branches = branchesFor(snapshot, type)
  return transitions.filter(({ definition }) => branches.includes(definition))
}

/** Asks the machine about an event, and names the guards that stand in its way. */
export function availabilityOf(
  outline: Outline,
  snapshot: AnyMachineSnapshot,
  event: EventObject,
): Availability {
  if (snapshot.can(event)) return { status: 'possible' }
  const guards = transitionsOn(outline, snapshot, event.type)
  return guards.length ? { status: 'blocked', guards } : { status: 'not-in-state' }
}

/**
 * The branches that an event takes through a game's chart, `always` ones included. XState tells each
 * microstep's state but not its branch, so the guards are asked again, which their purity allows.
 */
export function transitionsTaken(
  before: AnyMachineSnapshot,
  event: EventObject,
): AnyTransitionDefinition[] {
  if (!before.can(event)) return []
  const { guards } = before.machine.implementations
  const reached = getMicrosteps(before.machine, before, event).map(([snapshot]) => snapshot)
  return [before, ...reached.slice(0, -1)].flatMap((from, index) => {
    const passes = ({ guard }: AnyTransitionDefinition): boolean =>
      typeof guard !== 'string' ||
      Boolean(guards[guard]?.({ context: from.context, event }, undefined))
    return branchesFor(from, index === 0 ? event.type : '').find(passes) ?? []
  })
}
