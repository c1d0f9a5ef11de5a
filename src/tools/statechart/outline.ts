import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import { memoize } from '../../core/memoize'
import { isTransient, statesIn } from '../../core/nesting'
import { actionData, conditionOf, enclose, nameOf, textOf, wordFor, type Word } from './words'

/** One state, or the machine itself. */
export interface StateOutline {
  /** The names from the outermost state down, parted by dots. The machine's own is empty. */
  path: string
  name: string
  /** Null for the machine itself. */
  parent: string | null
  type: AnyStateNode['type']
  /** `H` or `H*` for a history state; otherwise its name. */
  title: string
  description: string
  /** Whether the state takes no events and has an `always` with no guard, so that the machine never rests in it. */
  isTransient: boolean
  /** The state around this one starts here. */
  isInitial: boolean
  invokes: string[]
  entry: Word[]
  exit: Word[]
}

/** One branch of one event. */
export interface TransitionOutline {
  source: string
  /** The event's type, or words such as `always`, `after 500 ms` or `done: loader`. */
  event: string
  /** False for `always`, `after` and the like, which nobody sends. */
  isSent: boolean
  /**
   * Whether the transition has no target and is tried only after another branch, as a refusal is. The
   * diagram hides it until asked.
   */
  isHousekeeping: boolean
  /** As it is read out, with any parameters: `not isTotal 7`. */
  guard: string | null
  /** The guard word by word, with the name of each guard in it. */
  condition: Word[]
  /** Whether the transition is taken when the guarded branches before it are not. */
  isFallback: boolean
  /** None if it stays where it is; several if it enters parallel regions. */
  targets: string[]
  /**
   * Whether the transition has `reenter`, and so exits and enters its own state even when its target
   * is that state or a child.
   */
  reenters: boolean
  /** The actions' names alone. */
  actions: string[]
  /** The actions with their parameters. */
  effects: Word[]
  description: string
  /** XState's own object, by which a transition that was taken is recognised. */
  definition: AnyTransitionDefinition
}

/** A machine as flat lists, from which every diagram and export is made. */
export interface Outline {
  id: string
  description: string
  /** The machine itself first, and each state before its children. */
  states: StateOutline[]
  transitions: TransitionOutline[]
}

const pathOf = (node: AnyStateNode): string => node.path.join('.')

/** XState makes up the types of some events, and those get the words that the chart used. */
function wordsFor(node: AnyStateNode, type: string): string {
  if (type === '') return 'always'
  if (type === `xstate.done.state.${node.id}`) return 'done'
  const timer = node.after.find(({ eventType }) => eventType === type)
  if (timer) return `after ${String(timer.delay)}${typeof timer.delay === 'number' ? ' ms' : ''}`
  const [, what, id] = /^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/.exec(type) ?? []
  const actor = node.invoke.find((invoked) => invoked.id === id)
  return actor ? `${what}: ${nameOf(actor.src)}` : type
}

/** An event's type as the chart wrote it, such as `after 500 ms` for the type that XState makes up for a timer. */
export function eventWords({ transitions }: Outline, type: string): string {
  return transitions.find(({ definition }) => definition.eventType === type)?.event ?? type
}

/** Every transition of one state, in the order that an outline lists them. */
export function branchesOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...node.transitions.values(), node.always ?? []].flat()
}

function transitionsOf(node: AnyStateNode): TransitionOutline[] {
  return branchesOf(node).map((definition, index, branches) => {
    const isLater = branches[index - 1]?.eventType === definition.eventType
    return {
      source: pathOf(node),
      event: wordsFor(node, definition.eventType),
      isSent: wordsFor(node, definition.eventType) === definition.eventType,
      isHousekeeping: !definition.target && isLater,
      guard: definition.guard ? textOf(conditionOf(definition.guard)) : null,
      condition: definition.guard ? conditionOf(definition.guard) : [],
      isFallback: isLater && !definition.guard,
      targets: definition.target?.map(pathOf) ?? [],
      reenters: definition.reenter,
      actions: definition.actions.map((action) => nameOf(actionData(action))),
      effects: ownActions(definition.actions),
      description: definition.description ?? '',
      definition,
    }
  })
}

/** XState adds its own, to start and cancel timers. */
function ownActions(actions: readonly unknown[]): Word[] {
  return actions
    .map((one) => wordFor('action', one))
    .filter(({ text }) => !text.startsWith('xstate.'))
}

function stateOutline(node: AnyStateNode): StateOutline {
  const { key, parent, type, history } = node
  return {
    path: pathOf(node),
    name: key,
    parent: parent ? pathOf(parent) : null,
    type,
    title: type === 'history' ? (history === 'deep' ? 'H*' : 'H') : key,
    description: node.description ?? '',
    isTransient: isTransient(node),
    isInitial: parent?.type === 'compound' && parent.initial.target[0] === node,
    invokes: node.invoke.map(({ src }) => nameOf(src)),
    entry: ownActions(node.entry),
    exit: ownActions(node.exit),
  }
}

/** Reads a machine's definition, at every depth. It is read once for each machine. */
export const outlineOf = memoize(({ id, root }: AnyStateMachine): Outline => {
  const nodes = [root, ...statesIn(root)]
  return {
    id,
    description: root.description ?? '',
    states: nodes.map(stateOutline),
    transitions: nodes.flatMap(transitionsOf),
  }
})

/** The states directly inside one. */
export function childrenOf({ states }: Outline, { path }: StateOutline): StateOutline[] {
  return states.filter(({ parent }) => parent === path)
}

/** Whether the first path names a state somewhere inside the second. */
export function isInside(inner: string, outer: string): boolean {
  return outer === '' ? inner !== '' : inner.startsWith(`${outer}.`)
}

/** The machine itself is drawn around its states only if it has something of its own to show. */
export function hasFrame({ states: [root], transitions }: Outline): boolean {
  const isBusy = root?.type === 'parallel' || Boolean(root?.invokes.length)
  return isBusy || transitions.some(({ source }) => source === '')
}

/** Whether an event of this type is one that a transition listens for, by name or by a wildcard such as `*` or `bet.*`. */
export function listensFor({ eventType }: AnyTransitionDefinition, type: string): boolean {
  if (eventType === type) return true
  // The empty type stands for `always`, which is no event.
  return type !== '' && /(^|\.)\*$/.test(eventType) && `${type}.`.startsWith(eventType.slice(0, -1))
}

/** The event, its condition, any `reenter` and its actions. An arrow shows only those with parameters, since they state a rule. */
export function wordsOf(transition: TransitionOutline): Word[] {
  const { event, isSent, condition, isFallback, reenters, targets, effects } = transition
  const words: Word[] = [
    isSent ? { text: event, kind: 'event', name: event } : { text: event, kind: 'plain' },
    ...enclose('[', isFallback ? [{ text: 'else', kind: 'plain' }] : condition, ']'),
    ...enclose('(', reenters ? [{ text: 'reenter', kind: 'plain' }] : [], ')'),
  ]
  const shown = effects.filter(({ text, name }) => !targets.length || text !== name)
  if (!shown.length) return words
  const listed = shown.flatMap((word, index) => enclose('', [word], shown[index + 1] ? ',' : ''))
  return [...words, { text: '/', kind: 'plain' }, ...listed]
}

/** A transition's caption as one line of text. */
export function captionOf(transition: TransitionOutline): string {
  return textOf(wordsOf(transition))
}
