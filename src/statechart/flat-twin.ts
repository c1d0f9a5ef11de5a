import type { AnyStateMachine } from 'xstate'
import { flatten } from '../core/flatten'
import { statesIn } from '../core/nesting'

/** A nested chart's flat machine. One that is flat already, or cannot be flattened, has none. */
export function flatTwinOf(chart: AnyStateMachine): AnyStateMachine | undefined {
  if (chart.root.type !== 'compound' || statesIn(chart.root).every(({ type }) => type === 'atomic'))
    return
  try {
    return flatten(chart)
  } catch {
    return undefined
  }
}
