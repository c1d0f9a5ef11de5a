import type { AnyStateNode, StateValue } from 'xstate'

function leavesIn(value: StateValue = ''): string[] {
  return typeof value === 'string' ? [value] : Object.values(value).flatMap(leavesIn)
}

/** The innermost state that a snapshot is in. Those of parallel regions are parted by spaces. */
export function stateOf({ value }: { value: StateValue }): string {
  return leavesIn(value).join(' ')
}

/** Every state inside a node, in the order written, each before its children. */
export function statesIn(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...statesIn(child)])
}

/** Whether a state takes no events and has an `always` with no guard, so that a machine never rests in it. */
export function isTransient({ type, always, transitions }: AnyStateNode): boolean {
  return type === 'atomic' && Boolean(always?.some(({ guard }) => !guard)) && transitions.size === 0
}
