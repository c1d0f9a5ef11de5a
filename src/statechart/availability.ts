import { getMicrosteps, getNextTransitions } from 'xstate'
import type { AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate'
import { at } from '../core/result'
import { isInside, type Outline, type StateOutline, type TransitionOutline } from './outline'

/** Whether a control is on; if not, the guard or the state that is in its way. */
export type Availability =
  | { status: 'possible' }
  | { status: 'blocked'; guard: string }
  | { status: 'not-in-state'; state: StateOutline }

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

/** Asks the machine about an event, and names what stands in its way. */
export function availabilityOf(
  outline: Outline,
  snapshot: AnyMachineSnapshot,
  event: EventObject,
): Availability {
  if (snapshot.can(event)) return { status: 'possible' }
  // Earlier branches ask for more, so it is the last that keeps the control off.
  const guard = transitionsOn(outline, snapshot, event.type).at(-1)?.guard
  if (guard) return { status: 'blocked', guard }
  // The outermost state that the game is in, and that nowhere takes the event.
  const sources = outline.transitions.filter((one) => one.event === event.type)
  const state = outline.states.find(
    ({ path }) =>
      path && snapshot.matches(path) && !sources.some(({ source }) => isInside(source, path)),
  )
  return { status: 'not-in-state', state: state ?? at(outline.states, 0) }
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
