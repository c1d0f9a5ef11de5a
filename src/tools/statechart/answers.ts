// Notes what a guard answers, and each guard inside it, as XState asks them.
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate'
import { evaluateGuard } from 'xstate/guards'
import { conditionOf, operandsOf, textOf } from './words'

/** A guard as the chart wrote it, and what it answered. */
export interface Answer {
  /** As it is read out, with any parameters: `isTotal 2, 3, 12`. */
  guard: string
  /** Undefined if it was never asked, because an earlier operand of its `and` or `or` had decided. */
  value: boolean | undefined
  /** The answers of the guards that an `and`, `or` or `not` is made of. */
  operands: Answer[]
}

/** What XState gives a guard. */
export interface GuardArgs {
  context: object
  event: AnyEventObject
}

type Check = (snapshot: AnyMachineSnapshot, args: GuardArgs) => boolean

/** A guard that is given the snapshot too, which `stateIn` needs. XState's own guards are made this way. */
export function guardFrom(check: Check): unknown {
  return Object.assign(() => false, { check })
}

function unasked(guard: unknown): Answer {
  const operands = typeof guard === 'function' ? operandsOf(guard).map(unasked) : []
  return { guard: textOf(conditionOf(guard)), value: undefined, operands }
}

/** Asks a guard. XState's own `and`, `or` and `not` decide which of their operands are asked. */
export function ask(guard: unknown, snapshot: AnyMachineSnapshot, args: GuardArgs): Answer {
  const answer = unasked(guard)
  const guards = (guard as { guards?: unknown[] }).guards?.map((operand, index) =>
    guardFrom(() => (answer.operands[index] = ask(operand, snapshot, args)).value === true),
  )
  const noted = guards ? Object.assign(() => false, guard, { guards }) : guard
  answer.value = Boolean(evaluateGuard(noted as never, args.context, args.event, snapshot))
  return answer
}
