import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, StateValue } from 'xstate'

/** The innermost names in a state value: `'idle'` for `{ open: 'idle' }`. */
export type Leaf<Value> = Value extends string
  ? Value
  : string extends keyof Value
    ? string
    : Leaf<NonNullable<Value[keyof Value]>>

function leavesIn(value: StateValue = ''): string[] {
  return typeof value === 'string' ? [value] : Object.values(value).flatMap(leavesIn)
}

/** The leaf that a snapshot is in. Parallel regions' leaves are parted by spaces. */
export function stateOf<Value extends StateValue>({ value }: { value: Value }): Leaf<Value> {
  return leavesIn(value).join(' ') as Leaf<Value>
}

/** Every state inside a node, in the order written, each before its children. */
export function statesIn(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...statesIn(child)])
}

/** The states that a chart can rest in. */
export function leavesOf(chart: AnyStateMachine): AnyStateNode[] {
  return statesIn(chart.root).filter(({ type }) => type !== 'compound')
}

/** The snapshot of a chart that rests in the named leaf. No action runs. */
export function snapshotAt(
  chart: AnyStateMachine,
  state: string,
  context: unknown,
): AnyMachineSnapshot {
  const path = leavesOf(chart).find(({ key }) => key === state)?.path ?? []
  const value = path.slice(0, -1).reduceRight<StateValue>((inner, key) => ({ [key]: inner }), state)
  return chart.resolveState({ value, context })
}
