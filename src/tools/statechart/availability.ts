import { getNextTransitions } from 'xstate'
import type { AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate'
import { statesIn } from '../../core/nesting'
import { at } from '../../core/result'
import { isInside, listensFor } from './outline'
import type { Outline, StateOutline, TransitionOutline } from './outline'

/** Whether a control is on; if not, the guard or the state that is in its way. */
export type Availability =
  | { status: 'possible' }
  | { status: 'blocked'; guard: string }
  | { status: 'not-in-state'; state: StateOutline }

/** For each active leaf, the branches that an event would try: the leaf's own, then its parents', and in each state wildcards last. */
function branchesByLeaf(snapshot: AnyMachineSnapshot, type: string): AnyTransitionDefinition[][] {
  const closeness = ({ eventType }: AnyTransitionDefinition): number =>
    eventType === type ? Number.MAX_SAFE_INTEGER : eventType.length
  const branches = getNextTransitions(snapshot)
    .filter((branch) => listensFor(branch, type))
    .sort((a, b) => closeness(b) - closeness(a))
  const leaves = statesIn(snapshot.machine.root).filter(
    (node) => Object.keys(node.states).length === 0 && snapshot.matches(node.path.join('.')),
  )
  return leaves.map(({ path }) => {
    const tried = branches
      .filter(({ source }) => source.path.every((name, depth) => path[depth] === name))
      .sort((a, b) => b.source.path.length - a.source.path.length)
    const unguarded = tried.findIndex(({ guard }) => !guard)
    return unguarded < 0 ? tried : tried.slice(0, unguarded + 1)
  })
}

/** The transitions that an event of this type could take from here, in the order that they are tried. */
export function transitionsOn(
  { transitions }: Outline,
  snapshot: AnyMachineSnapshot,
  type: string,
): TransitionOutline[] {
  const branches = new Set(branchesByLeaf(snapshot, type).flat())
  return [...branches].flatMap(
    (branch) => transitions.find(({ definition }) => definition === branch) ?? [],
  )
}

/** Asks the machine about an event, and names what stands in its way. */
export function availabilityOf(
  outline: Outline,
  snapshot: AnyMachineSnapshot,
  event: EventObject,
): Availability {
  if (snapshot.can(event)) return { status: 'possible' }
  // Earlier branches ask for more, so it is the last that keeps the control off.
  const guard = transitionsOn(outline, snapshot, event.type).findLast((one) => one.guard)?.guard
  if (guard) return { status: 'blocked', guard }
  // The outermost state that the game is in, and that nowhere takes the event.
  const sources = outline.transitions.filter(({ definition }) => listensFor(definition, event.type))
  const state = outline.states.find(
    ({ path }) =>
      path && snapshot.matches(path) && !sources.some(({ source }) => isInside(source, path)),
  )
  return { status: 'not-in-state', state: state ?? at(outline.states, 0) }
}
