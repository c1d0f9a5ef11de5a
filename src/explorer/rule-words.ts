import { listText } from '../core/wording'
import type { Facts } from './explorable'
import type { Condition, MoveResult } from './rule-table'

/** Whole numbers in runs, as `1–4`, with `9 or more` joining the run that leads up to it. */
function inRuns(values: readonly Facts[string][]): string[] {
  const parts: { first: number; last: number; isOpen: boolean }[] = []
  const words: string[] = []
  for (const value of values) {
    const [, digits, more] = /^(-?\d+)( or more)?$/.exec(String(value)) ?? []
    const [number, run] = [Number(digits), parts.at(-1)]
    if (!digits) words.push(typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value))
    else if (run?.last === number - 1) Object.assign(run, { last: number, isOpen: Boolean(more) })
    else parts.push({ first: number, last: number, isOpen: Boolean(more) })
  }
  const numbers = parts.flatMap(({ first, last, isOpen }) => {
    if (isOpen) return `${first} or more`
    return last - first > 1 ? `${first} to ${last}` : [...new Set([first, last])].map(String)
  })
  return [...numbers, ...words]
}

/** A rule's condition, as in "Total: 7 or 11". */
export function conditionText({ fact, values, isRest }: Condition): string {
  return `${fact}: ${isRest ? 'any other' : listText(inRuns(values))}`
}

/** What a move does in a state, in sentences. */
export function resultText({ rules, state }: MoveResult, from: readonly string[]): string {
  const stays = from.length === 1 && from[0] === state
  if (stays && rules.length === 0) return 'The game stays as it is.'
  return [...rules, ...(stays ? [] : [`It goes to “${state}”.`])].join(' ')
}
