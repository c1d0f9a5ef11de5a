import type { AnyMachineSnapshot, AnyStateMachine, StateValue } from 'xstate'
import { isTransient, stateOf, statesIn } from './nesting'

/** Where a chart is, in full: its state value, and the ids of the states that each history state remembers. */
interface Place {
  value: StateValue
  history: Record<string, string[]>
}

/** A game at rest, as plain data. A name outlasts a change in how the chart nests, so it is preferred. */
export interface GameState<Context = unknown> {
  state: string
  /** Only where the name is not enough: with parallel states, history, or two states of one name. */
  place?: Place
  context: Context
}

function valueNamed({ root }: AnyStateMachine, state: string): StateValue | undefined {
  const leaf = statesIn(root).find(
    (node) => node.key === state && node.type !== 'compound' && !isTransient(node),
  )
  return leaf?.path.slice(0, -1).reduceRight<StateValue>((inner, key) => ({ [key]: inner }), state)
}

/** What must be kept to carry on from a snapshot. */
export function gameStateOf(snapshot: AnyMachineSnapshot): GameState {
  const { machine, value, historyValue, context } = snapshot
  const state = stateOf(snapshot)
  const remembered = Object.entries(historyValue).map(
    ([id, nodes]) => [id, nodes.map((node) => node.id)] as const,
  )
  const isNamed = JSON.stringify(valueNamed(machine, state)) === JSON.stringify(value)
  return isNamed && remembered.length === 0
    ? { state, context }
    : { state, place: { value, history: Object.fromEntries(remembered) }, context }
}

/** The snapshot to carry on from. No action runs, and it throws if the chart has no such state. */
export function snapshotAt(
  chart: AnyStateMachine,
  { state, place, context }: GameState,
): AnyMachineSnapshot {
  const value = place?.value ?? valueNamed(chart, state)
  if (!value) throw new RangeError(`The ${chart.id} chart does not rest in “${state}”`)
  const remembered = Object.entries(place?.history ?? {}).map(
    ([id, states]) => [id, states.map((one) => chart.getStateNodeById(one))] as const,
  )
  return chart.resolveState({ value, context, historyValue: Object.fromEntries(remembered) })
}
