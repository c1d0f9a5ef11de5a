import { and, not, or } from 'xstate'

/** A piece of a caption. One with a `name` stands for something that can be pressed or selected. */
export interface Word {
  text: string
  kind: 'event' | 'guard' | 'action' | 'plain'
  name?: string
}

/** The guards that are made of others. `and` and `or` take `{ guards }`, and `not` takes `{ guard }`. */
export const COMBINATORS: readonly string[] = ['and', 'or', 'not']

/** What XState's `and`, `or` and `not` return: a function, which a build may have renamed. */
type Combined = Partial<{ check: unknown; guards: unknown[] }>

const COMBINED = new Map(
  Object.entries({ and: and([]), or: or([]), not: not(() => true) }).map(([type, guard]) => [
    (guard as Combined).check,
    type,
  ]),
)

/** One of XState's own combinators, written as data. Anything else is left as it is. */
export function asData(part: unknown): unknown {
  const { check, guards = [] } = typeof part === 'function' ? (part as Combined) : {}
  const type = COMBINED.get(check)
  return type ? { type, params: type === 'not' ? { guard: guards[0] } : { guards } } : part
}

/** Guards, actions and actors are named by a string, or by an object's `type`. */
export function nameOf(part: unknown): string {
  return typeof part === 'string' ? part : ((asData(part) as { type?: string }).type ?? 'inline')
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

/** A guard or action with its parameters, as in `isTotal 2, 3, 12`. */
export function wordFor(kind: 'guard' | 'action', part: unknown): Word {
  const name = nameOf(part)
  const { params } = part as { params?: unknown }
  return { kind, name, text: `${name} ${paramsText(params)}`.trim() }
}

/** The same words, between two brackets. */
export function enclose(open: string, words: Word[], close: string): Word[] {
  return words.map((word, index) => ({
    ...word,
    text: (index === 0 ? open : '') + word.text + (index === words.length - 1 ? close : ''),
  }))
}

/** The guards that a combinator is made of. Any other guard has none. */
export function operandsOf(guard: unknown): unknown[] {
  if (!COMBINATORS.includes(nameOf(guard))) return []
  const { params } = asData(guard) as { params?: { guards?: unknown[]; guard?: unknown } }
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
  const joint: Word = { text: nameOf(guard), kind: 'plain' }
  return operands.flatMap((operand, index) => {
    const words = conditionOf(operand)
    return [
      ...(index > 0 || joint.text === 'not' ? [joint] : []),
      ...(operandsOf(operand).length > 1 ? enclose('(', words, ')') : words),
    ]
  })
}

/** Words as one line. */
export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ')
}
