import { quote } from '../../core/attempt'
import type { Editing, Named } from '../../games/editing'
import { refuseAt, type Parsed } from '../statechart/parse-text'
import { fieldsOf, listOf, textOf } from './read-fields'
import { COMBINERS, eventsReadBy, vocabularyOf } from './vocabulary'

/** Where a guard or action stands. `event` is null if no one event leads to it. */
export interface Use {
  editing: Editing
  kind: 'guard' | 'action'
  event: string | null
  /** Whether each action is given its line, among its parameters, to name if it cannot run. */
  hasLines: boolean
}

function plain({ value }: Parsed): unknown {
  return Array.isArray(value) ? value.map(plain) : value
}

function readCombination(type: string, given: Parsed | undefined, whole: Parsed, use: Use): Named {
  const key = type === 'not' ? 'guard' : 'guards'
  const parts = fieldsOf(given, `“${type}”`, key).get(key)
  const guards = readNames(parts, use)
  if (type === 'not' ? guards.length !== 1 : !guards.length || !Array.isArray(parts?.value))
    refuseAt(
      whole,
      type === 'not'
        ? '“not” takes one guard.'
        : `“${type}” takes a list of guards, in square brackets.`,
    )
  return { type, params: type === 'not' ? { guard: guards[0] } : { guards } }
}

function readParameters(
  name: string,
  given: Parsed | undefined,
  whole: Parsed,
  { editing }: Use,
): Record<string, unknown> {
  const known = new Map(Object.entries(editing.parameters[name] ?? {}))
  const fields = fieldsOf(given, '“params”')
  for (const [key, field] of fields) {
    const parameter = known.get(key)
    const offer = known.size ? `It takes: ${[...known.keys()].join(', ')}.` : 'It takes none.'
    if (!parameter) refuseAt(field, `“${name}” has no parameter ${quote(key)}. ${offer}`)
    if (!parameter.accepts(plain(field))) refuseAt(field, `“${key}” must be ${parameter.wants}.`)
  }
  for (const [key, { isRequired, wants }] of known)
    if (isRequired && !fields.has(key))
      refuseAt(
        whole,
        `“${name}” needs “${key}”, ${wants}. Write { type: '${name}', params: { ${key}: … } }.`,
      )
  return Object.fromEntries([...fields].map(([key, field]) => [key, plain(field)]))
}

/** Guards or actions, each written as its name or as `{ type, params }`. */
export function readNames(parsed: Parsed | undefined, use: Use): Named[] {
  const { editing, kind, event } = use
  const { guards, actions } = vocabularyOf(editing.chart)
  return listOf(parsed).map((one) => {
    const fields =
      one.value instanceof Map
        ? fieldsOf(one, `${kind === 'guard' ? 'a' : 'an'} ${kind}`, 'type params')
        : new Map([['type', one]])
    const named = fields.get('type')
    if (kind === 'guard' && COMBINERS.some((name) => name === named?.value))
      return readCombination(String(named?.value), fields.get('params'), one, use)
    const type =
      textOf(named, kind, kind === 'guard' ? guards : actions) ??
      refuseAt(one, `the ${kind} needs its name, as “type”.`)
    const needed = eventsReadBy(editing, type)
    if (needed && !needed.includes(event ?? ''))
      refuseAt(
        one,
        `${quote(type)} reads the event ${needed.map((name) => `“${name}”`).join(' or ')}, so it can only be used on that event.`,
      )
    const params = readParameters(type, fields.get('params'), one, use)
    if (use.hasLines && kind === 'action') params.line = one.line
    return Object.keys(params).length ? { type, params } : type
  })
}
