import { createMachine } from 'xstate'
import type { AnyStateMachine, AnyStateNode, StateMachine } from 'xstate'
import { leavesOf, statesIn, type Leaf } from './nesting'

/** A chart's type, with its leaves for its state values. */
// prettier-ignore
type Flat<Chart> = Chart extends StateMachine<
  infer Context, infer Event, infer Children, infer Actor, infer Action, infer Guard, infer Delay,
  infer Value, infer Tag, infer Input, infer Output, infer Emitted, infer Meta, infer Schema
>
  ? StateMachine<
      Context, Event, Children, Actor, Action, Guard, Delay,
      Leaf<Value> & string, Tag, Input, Output, Emitted, Meta, Pick<Schema, 'id'>
    >
  : never

function leafEntered(node: AnyStateNode): AnyStateNode {
  const child = node.type === 'compound' && node.initial.target[0]
  return child ? leafEntered(child) : node
}

/** The transitions of these states, in the order that XState tries them, aimed at leaves. */
function transitionsOf(nodes: AnyStateNode[], prefix = ''): object {
  const byEvent: Record<string, object[]> = {}
  for (const node of nodes) {
    for (const branch of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
      const { eventType, guard, description, actions, target: [target] = [] } = branch
      ;(byEvent[eventType] ??= []).push({
        guard,
        description,
        target: target && prefix + leafEntered(target).key,
        actions,
      })
    }
  }
  const { '': always, ...on } = byEvent
  return { on, always }
}

/**
 * The same machine with only its leaves: each takes its own transitions, and then its parents'.
 * It throws at what only nesting can say, such as parallel states, history or a parent's `entry`.
 */
export function flatten<Chart extends AnyStateMachine>(chart: Chart): Flat<Chart> {
  const { root, config, implementations } = chart
  for (const { id, type, entry, exit, invoke, after } of statesIn(root)) {
    const isPlain = [...entry, ...exit, ...invoke, ...after].length === 0
    if (!isPlain || (type !== 'atomic' && type !== 'compound'))
      throw new Error(`${id} cannot be flattened: a state may have only transitions and tags`)
  }
  const states = leavesOf(chart).map((leaf) => {
    const line: AnyStateNode[] = []
    for (let node = leaf; node.parent; node = node.parent) line.push(node)
    const tags = line.flatMap((node) => node.tags)
    return [leaf.key, { description: leaf.description, tags, ...transitionsOf(line) }] as const
  })
  const flat = { ...config, initial: leafEntered(root).key, states: Object.fromEntries(states) }
  if (Object.keys(flat.states).length < states.length) throw new Error('Two leaves share a name')
  const machine: AnyStateMachine = createMachine({
    ...flat,
    ...transitionsOf([root], '.'),
  } as never)
  return machine.provide(implementations) as Flat<Chart>
}
