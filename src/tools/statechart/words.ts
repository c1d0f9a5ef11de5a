import { and, not, or } from 'xstate'
import { bodyOf } from '../../core/inline-code'

/** A piece of a caption. One with a `name` stands for something that can be pressed or selected. */
export interface Word {
  text: string
  kind: 'event' | 'guard' | 'action' | 'plain'
  name?: string
}

/** The guards that are made of others. `and` and `or` take `{ guards }`, and `not` takes `{ guard }`. */
export const COMBINATORS: readonly string[] = ['and', 'or', 'not']

/** The first word of an inline guard's name. The rest is its expression. */
export const INLINE = 'if'

/** XState's own guards and actions are functions, which a build may have renamed, with their parts as properties. */
type BuiltIn = Partial<{
  check: unknown
  guards: unknown[]
  stateValue: unknown
  type: string
  assignment: unknown
}>

const COMBINED = new Map(
  Object.entries({ and: and([]), or: or([]), not: not(() => true) }).map(([type, guard]) => [
    (guard as BuiltIn).check,
    type,
  ]),
)

/** A guard as data: its name, or its `type` and `params`. An inline one has its `code` among those. */
export function guardData(guard: unknown): unknown {
  if (typeof guard !== 'function') return guard
  const { check, guards = [], stateValue } = guard as BuiltIn
  if (stateValue !== undefined) return { type: 'stateIn', params: { state: stateValue } }
  const type = COMBINED.get(check)
  if (!type) return { type: `${INLINE} ${bodyOf(String(guard))}`, params: { code: String(guard) } }
  const operands = guards.map(guardData)
  return { type, params: type === 'not' ? { guard: operands[0] } : { guards: operands } }
}

/** An inline `assign` as data, with each field's value or its `code`. Any other action is left as it is. */
export function actionData(action: unknown): unknown {
  const { assignment } = typeof action === 'function' ? (action as BuiltIn) : {}
  if (typeof assignment !== 'object') return action
  const fields = Object.entries(assignment ?? {}).map(([field, value]) => [
    field,
    typeof value === 'function' ? { code: String(value) } : value,
  ])
  return { type: 'assign', params: Object.fromEntries(fields) }
}

/** The name of a guard, an action or an actor: a string, or an object's `type`. */
export function nameOf(part: unknown): string {
  return typeof part === 'string' ? part : ((part as { type?: string }).type ?? 'inline')
}

/** A lone parameter needs no name. Those that a function works out cannot be shown. */
function paramsText(params: unknown): string {
  if (params === undefined || typeof params === 'function') return ''
  if (typeof params !== 'object' || params === null)
    return JSON.stringify(params).replaceAll('"', '')
  if (Array.isArray(params)) return params.map(paramsText).join(', ')
  const entries = Object.entries(params)
  return entries
    .map(([key, value]) =>
      entries.length > 1 || typeof value === 'boolean'
        ? `${key} ${paramsText(value)}`
        : paramsText(value),
    )
    .join(', ')
}

/** A caption may be this long, in characters. */
const LONGEST = 72

/** A guard or action with its parameters, as in `isTotal 2, 3, 12`. An expression stands for itself. */
export function wordFor(kind: 'guard' | 'action', part: unknown): Word {
  const data = kind === 'guard' ? guardData(part) : actionData(part)
  const name = nameOf(data)
  const { params } = data as { params?: Record<string, { code?: string } | number | boolean> }
  const assigned = (): string[] =>
    Object.entries(params ?? {}).map(
      ([field, value]) =>
        `${field} = ${typeof value === 'object' ? bodyOf(value.code ?? '') : value}`,
    )
  const text = name.startsWith(`${INLINE} `)
    ? name.slice(INLINE.length + 1)
    : name === 'assign'
      ? assigned().join(', ')
      : `${name} ${paramsText(params)}`.trim()
  return { kind, name, text: text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text }
}

/** Puts an opening bracket before some words, and a closing one after them. */
export function enclose(open: string, words: Word[], close: string): Word[] {
  return words.map((word, index) => ({
    ...word,
    text: (index === 0 ? open : '') + word.text + (index === words.length - 1 ? close : ''),
  }))
}

/** The guards that a combinator is made of. Any other guard has none. */
export function operandsOf(guard: unknown): unknown[] {
  const data = guardData(guard)
  if (!COMBINATORS.includes(nameOf(data))) return []
  const { params } = data as { params?: { guards?: unknown[]; guard?: unknown } }
  return params?.guards ?? (params?.guard ? [params.guard] : [])
}

/** The named guards that a guard comes down to, each with its parameters. */
export function guardsIn(guard: unknown): Word[] {
  const operands = operandsOf(guard)
  return operands.length ? operands.flatMap(guardsIn) : [wordFor('guard', guard)]
}

/** A guard as it is read out, as in `isSeven or (isEleven and not isOutOfMoney)`. */
export function conditionOf(guard: unknown): Word[] {
  const operands = operandsOf(guard)
  if (!operands.length) return [wordFor('guard', guard)]
  const joint: Word = { text: nameOf(guardData(guard)), kind: 'plain' }
  return operands.flatMap((operand, index) => {
    const words = conditionOf(operand)
    return [
      ...(index > 0 || joint.text === 'not' ? [joint] : []),
      ...(operandsOf(operand).length > 1 || nameOf(operand).startsWith(`${INLINE} `)
        ? enclose('(', words, ')')
        : words),
    ]
  })
}

/** Words as one line. */
export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ')
}
