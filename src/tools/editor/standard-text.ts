import type { AnyStateMachine } from 'xstate'
import { print } from '../statechart/print'
import { definitionOf } from '../statechart/stately-text'

/** What the editor starts with: a table's own chart, without its guards' and actions' code. */
export function standardText(chart: AnyStateMachine): string {
  return `createMachine(${print(definitionOf(chart))})\n`
}
