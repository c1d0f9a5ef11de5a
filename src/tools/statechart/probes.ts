// Replays an event on a copy of a chart that has a probe at each guard, exit, action and entry.
// XState itself chooses the transitions and orders the actions, so none of its rules is repeated here.
import { enqueueActions } from 'xstate'
import type { AnyMachineSnapshot, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import type { EventObject } from 'xstate'
import { statesIn } from '../../core/nesting'
import { at } from '../../core/result'
import { ask, guardFrom, type Answer } from './answers'
import { branchesOf, outlineOf, type StateOutline, type TransitionOutline } from './outline'
import { replayerFor } from './replay'

/** Where an action is written: on a transition, or in a state's `entry`, `exit` or `initial`. */
export type ActionOwner =
  | { list: 'transition'; transition: TransitionOutline }
  | { list: 'entry' | 'exit' | 'initial'; state: StateOutline }

/** Hears what XState does with an event, in order. States and transitions are those of the chart, not of its copy. */
export interface Probes {
  /** A branch is considered for an event. It has no answer if it has no guard. */
  tried(transition: TransitionOutline, event: EventObject, answer?: Answer): void
  /** A branch is taken: its states have been exited, and its actions come next. */
  taken(transition: TransitionOutline): void
  exited(state: StateOutline): void
  entered(state: StateOutline): void
  /** An action, as the chart wrote it, has run with all that it enqueued, and has left this context. */
  ran(action: unknown, owner: ActionOwner, context: object): void
}

/** Unlike a plain function, which is put off until the step is over, this runs in its place among the assignments. */
const probe = (hear: (context: object) => void): unknown =>
  enqueueActions(({ context }) => hear(context))

function probed(actions: readonly unknown[], owner: ActionOwner, probes: Probes): unknown[] {
  return actions.flatMap((one) => [one, probe((context) => probes.ran(one, owner, context))])
}

function probeState(node: AnyStateNode, state: StateOutline, probes: Probes): void {
  const { entry, exit, initial } = node
  Object.assign(node, {
    entry: [probe(() => probes.entered(state)), ...probed(entry, { list: 'entry', state }, probes)],
    exit: [probe(() => probes.exited(state)), ...probed(exit, { list: 'exit', state }, probes)],
  })
  Object.assign(initial, { actions: probed(initial.actions, { list: 'initial', state }, probes) })
}

function probeBranch(
  branch: AnyTransitionDefinition,
  transition: TransitionOutline,
  probes: Probes,
): void {
  const { guard, actions } = branch
  Object.assign(branch, {
    guard: guardFrom((snapshot, args) => {
      const answer = guard && ask(guard, snapshot, args)
      probes.tried(transition, args.event, answer || undefined)
      return !answer || answer.value === true
    }),
    actions: [
      probe(() => probes.taken(transition)),
      ...probed(actions, { list: 'transition', transition }, probes),
    ],
  })
}

/** Works an event out again from a snapshot, and tells the probes of all that XState does on the way. */
export function replayWithProbes(
  before: AnyMachineSnapshot,
  event: EventObject,
  probes: Probes,
): void {
  const { states, transitions } = outlineOf(before.machine)
  // `provide` builds every state node afresh, so the copy's can be changed.
  const machine = before.machine.provide({})
  // This makes an actor, whose start the probes must not hear.
  const replay = replayerFor(machine)

  const originals = [before.machine.root, ...statesIn(before.machine.root)]
  const nodes = [machine.root, ...statesIn(machine.root)]
  nodes.forEach((node, index) => probeState(node, at(states, index), probes))
  nodes
    .flatMap(branchesOf)
    .forEach((branch, index) => probeBranch(branch, at(transitions, index), probes))

  const copied = (some: AnyStateNode[]): AnyStateNode[] =>
    some.map((node) => at(nodes, originals.indexOf(node)))
  const remembered = Object.entries(before.historyValue).map(([id, some]) => [id, copied(some)])
  // `resolveState` would lose the order of the active nodes, in which parallel regions try their `always`.
  const [_nodes, historyValue] = [copied(before._nodes), Object.fromEntries(remembered)]
  replay({ ...before, machine, _nodes, historyValue }, event)
}
