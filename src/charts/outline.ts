import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'

/** The source of a transition that the machine takes in any state. */
export const ANY_STATE = 'any state'

/** A state, named by its dotted path. */
export interface StateOutline {
  name: string
  description: string
  /** It has `always` transitions, so the machine never rests in it. */
  isPassing: boolean
  /** The machine, or the state around this one, starts here. */
  isInitial: boolean
  invokes: string[]
}

/** One branch of one event. */
export interface TransitionOutline {
  source: string
  /** `always` for an eventless transition. */
  event: string
  guard: string | null
  /** It is taken when the guarded branches before it are not. */
  isFallback: boolean
  /** Null if it stays where it is. */
  target: string | null
  actions: string[]
  description: string
  /** XState's own object, by which a running actor reports what it took. */
  definition: AnyTransitionDefinition
}

/** A machine as flat lists, from which every diagram and export is made. */
export interface Outline {
  id: string
  description: string
  states: StateOutline[]
  transitions: TransitionOutline[]
}

function nameOf(node: AnyStateNode): string {
  return node.path.join('.') || ANY_STATE
}

/** Guards, actions and actors are named by a string, or by an object's `type`. */
function label(part: unknown): string {
  return typeof part === 'string' ? part : ((part as { type?: string }).type ?? 'inline')
}

function descendants(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...descendants(child)])
}

function transitionsOf(node: AnyStateNode): TransitionOutline[] {
  const events = [...node.transitions, ['always', node.always ?? []] as const]
  return events.flatMap(([event, branches]) =>
    branches.map((definition, index) => ({
      source: nameOf(node),
      event,
      guard: definition.guard ? label(definition.guard) : null,
      isFallback: index > 0 && !definition.guard,
      target: definition.target?.[0] ? nameOf(definition.target[0]) : null,
      actions: definition.actions.map(label),
      description: definition.description ?? '',
      definition,
    })),
  )
}

/** Reads a machine's definition, `always` edges included. */
export function outlineOf({ id, root }: AnyStateMachine): Outline {
  const nodes = descendants(root)
  return {
    id,
    description: root.description ?? '',
    states: nodes.map((node) => ({
      name: nameOf(node),
      description: node.description ?? '',
      isPassing: Boolean(node.always?.length),
      isInitial: node.parent?.type === 'parallel' || node.parent?.initial.target[0] === node,
      invokes: node.invoke.map(({ src }) => label(src)),
    })),
    transitions: [root, ...nodes].flatMap(transitionsOf),
  }
}

/** `[isBetValid]`, `[else]`, or nothing. */
export function conditionOf({ guard, isFallback }: TransitionOutline): string {
  if (guard) return `[${guard}]`
  return isFallback ? '[else]' : ''
}

/** The event and its condition; for a transition that goes nowhere, its actions too. */
export function captionOf(transition: TransitionOutline): string {
  const { event, target, actions } = transition
  const effect = target === null && actions.length ? `/ ${actions.join(', ')}` : ''
  return [event, conditionOf(transition), effect].filter(Boolean).join(' ')
}
