import type { AnyEventObject, AnyMachineSnapshot } from 'xstate'
import type { Ledger } from '../core/ledger'

/** How many steps the timeline keeps. */
export const TIMELINE_LIMIT = 500

/** An event that a game took in this visit. For a start, the event's type says in words what caused it. */
export interface Step {
  id: number
  event: AnyEventObject
  isStart: boolean
  before: AnyMachineSnapshot | undefined
  snapshot: AnyMachineSnapshot
  /** As it was then, for looking back. */
  ledger: Ledger
}

/** The timeline with one more step, and without any past the limit. */
export function withStep(timeline: readonly Step[], step: Omit<Step, 'id' | 'before'>): Step[] {
  const last = timeline.at(-1)
  const next = { ...step, id: (last?.id ?? 0) + 1, before: last?.snapshot }
  return [...timeline.slice(1 - TIMELINE_LIMIT), next]
}

/** The steps that led to one, itself included, or all of them. A start comes from no earlier snapshot. */
export function stepsUpTo(timeline: readonly Step[], last: Step | null): Step[] {
  return timeline
    .filter(({ id }) => id <= (last?.id ?? Infinity))
    .map((step) => (step.isStart ? { ...step, before: undefined } : step))
}

/** What a step did. A refusal changes only the message, and so is neither a move nor typing. */
export function changeBetween(
  before: AnyMachineSnapshot,
  after: AnyMachineSnapshot,
): 'move' | 'typing' | undefined {
  const was = before.context as Record<string, unknown>
  const changed = Object.entries(after.context as object).flatMap(([name, now]) =>
    name === 'message' || now === was[name] ? [] : name,
  )
  if (changed.join() === 'betText') return 'typing'
  return changed.length > 0 || !after.matches(before.value) ? 'move' : undefined
}
