import { quote } from '../../core/attempt'
import { isOwnValue, type OwnFields } from '../../core/own-fields'
import type { Inline } from '../../explorer/expression'
import type { Editing, Named } from '../../games/editing'
import { Code, codeIn, refuseAt, type Parsed } from '../statechart/parse-text'
import { INLINE } from '../statechart/words'
import { readInline } from './read-expression'
import { fieldsOf, listOf, textOf } from './read-fields'
import { didYouMean } from './spelling'
import { COMBINERS, eventsReadBy, vocabularyOf } from './vocabulary'
import { modernCode, modernNamed } from './xstate-4'

/** Where a guard or action stands. `event` is null if no one event leads to it. */
export interface Use {
  editing: Editing
  kind: 'guard' | 'action'
  event: string | null
  /** Whether each action is given its line, among its parameters, to name if it cannot run. */
  hasLines: boolean
  /** The chart's own fields, as a new game has them. */
  own: OwnFields
  /** Notes a state that a `stateIn` names, to be checked once all the states are known. */
  aimAt(state: string, line: number): void
}

function plain({ value }: Parsed): unknown {
  return Array.isArray(value) ? value.map(plain) : value
}

function readCombination(type: string, given: Parsed | undefined, whole: Parsed, use: Use): Named {
  const key = type === 'not' ? 'guard' : 'guards'
  const parts = fieldsOf(given, `“${type}”`, [key]).get(key)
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

/** An arrow function, or one in quotes as `{ code }`, which is how the copy for Stately writes it. */
function readCode(parsed: Parsed, { editing, event, own, hasLines }: Use): Inline {
  const quoted =
    parsed.value instanceof Code
      ? undefined
      : fieldsOf(parsed, 'an expression', ['code']).get('code')
  const code = parsed.value instanceof Code ? parsed.value : codeIn(quoted ?? parsed)
  const mayReadEvent = event === editing.readableEvent
  const paths = [
    ...Object.keys(own).map((field) => `context.${field}`),
    ...Object.keys(editing.readable).filter((path) => mayReadEvent || !path.startsWith('event.')),
  ]
  const { line, ...inline } = readInline(modernCode(code), { paths, hidden: editing.hidden })
  return hasLines ? { ...inline, line } : inline
}

function readAssignment(given: Parsed | undefined, whole: Parsed, use: Use): Named {
  if (!(given?.value instanceof Map) || given.value.size === 0)
    refuseAt(
      whole,
      '“assign” takes an object, as in assign({ lives: ({ context }) => context.lives - 1 }).',
    )
  const fields = [...given.value].map(([field, parsed]) => {
    if (use.editing.fields.includes(field))
      refuseAt(
        parsed,
        `${quote(field)} belongs to the table, and only its actions can change it. You can assign fields of your own.`,
      )
    if (!Object.hasOwn(use.own, field))
      refuseAt(
        parsed,
        `${quote(field)} is no field of this chart.${didYouMean(field, Object.keys(use.own))} Give it a whole number, true or false in a context at the top, as in context: { lives: 1 }.`,
      )
    const { value } = parsed
    if (value instanceof Code || value instanceof Map) return [field, readCode(parsed, use)]
    if (!isOwnValue(value) || typeof value !== typeof use.own[field])
      refuseAt(
        parsed,
        `${quote(field)} must be ${typeof use.own[field] === 'boolean' ? 'true or false' : 'a whole number'}.`,
      )
    return [field, value]
  })
  return { type: 'assign', params: Object.fromEntries(fields) }
}

/** Each state that a state value names, such as `a.b` for `{ a: 'b' }`. */
function statesIn(parsed: Parsed): string[] {
  if (!(parsed.value instanceof Map)) return [textOf(parsed, 'a state') ?? '']
  return [...parsed.value].flatMap(([name, inner]) =>
    statesIn(inner).map((path) => `${name}.${path}`),
  )
}

function readStateIn(given: Parsed | undefined, whole: Parsed, use: Use): Named {
  const states = statesIn(
    fieldsOf(given, '“stateIn”', ['state']).get('state') ?? { ...whole, value: '' },
  )
  const guards = states.map((state) => {
    use.aimAt(state, whole.line)
    return { type: 'stateIn', params: { state } }
  })
  const [only, ...others] = guards
  return only && others.length === 0 ? only : { type: 'and', params: { guards } }
}

/** The `type` and any `params` of a guard or action, however it is written. */
function namedFields(parsed: Parsed, { editing, kind }: Use): Map<string, Parsed> {
  if (!(parsed.value instanceof Map)) return new Map([['type', parsed]])
  const parameters = Object.keys(editing.parameters[String(parsed.value.get('type')?.value)] ?? {})
  const what = kind === 'guard' ? 'a guard' : 'an action'
  return fieldsOf(modernNamed(parsed, parameters), what, ['type', 'params'])
}

/** Guards or actions, each written as its name, as `{ type, params }`, as one of XState's helpers, or inline. */
export function readNames(parsed: Parsed | undefined, use: Use): Named[] {
  const { editing, kind, event } = use
  const { guards, actions } = vocabularyOf(editing.chart)
  return listOf(parsed).map((one): Named => {
    if (kind === 'guard' && one.value instanceof Code && one.value.node.type !== 'Identifier')
      return { type: 'inline', params: { ...readCode(one, use) } }
    const fields = namedFields(one, use)
    const named = fields.get('type')
    const [written, given] = [String(named?.value), fields.get('params')]
    if (kind === 'action' && written === 'assign') return readAssignment(given, one, use)
    if (kind === 'guard' && written === 'stateIn') return readStateIn(given, one, use)
    if (kind === 'guard' && written.startsWith(`${INLINE} `))
      return { type: 'inline', params: { ...readCode(given ?? one, use) } }
    if (kind === 'guard' && COMBINERS.some((name) => name === named?.value))
      return readCombination(String(named?.value), fields.get('params'), one, use)
    if ((kind === 'guard' ? [...actions, 'assign'] : [...guards, ...COMBINERS]).includes(written))
      refuseAt(
        one,
        kind === 'guard'
          ? `${quote(written)} is an action, so it goes in “actions”.`
          : `${quote(written)} is a guard, so it goes in a transition’s “guard”.`,
      )
    if (/^\w+\(.*\)$/s.test(written))
      refuseAt(one, `${quote(written)} is a call, so write it with no quotes around it.`)
    if (kind === 'guard' && written.startsWith('!'))
      refuseAt(one, `to turn a guard round, write not('${written.slice(1, 41)}').`)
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
