// Rewrites XState 4's spellings as XState 5's, wherever they can mean only one thing.
import type { Node } from '@babel/types'
import type { Editing } from '../../games/editing'
import { Code, codeIn, keyOf, nodesIn, type Parsed } from '../statechart/parse-text'
import { listOf } from './read-fields'

type Fields = Map<string, Parsed>

/** A copy of an object, after a change to its fields. Any other value is left for the reader to judge. */
function changed(parsed: Parsed, change: (fields: Fields) => void): Parsed {
  if (!(parsed.value instanceof Map)) return parsed
  const fields = new Map(parsed.value)
  change(fields)
  return { ...parsed, value: fields }
}

/** Removes a field, and gives it. */
function take(fields: Fields, key: string): Parsed | undefined {
  const field = fields.get(key)
  fields.delete(key)
  return field
}

/** Adds to the end of a field that holds a list. */
function append(fields: Fields, key: string, more: Parsed | undefined): void {
  const first = fields.get(key) ?? more
  if (first && more)
    fields.set(key, { ...first, value: [...listOf(fields.get(key)), ...listOf(more)] })
}

/** Turns a list of transitions that each name their own event or delay into an object. */
function groupBy(fields: Fields, key: string, naming: string): void {
  const list = fields.get(key)
  if (!Array.isArray(list?.value)) return
  const groups: Fields = new Map()
  for (const branch of list.value) {
    const name = branch.value instanceof Map ? branch.value.get(naming)?.value : undefined
    if (typeof name !== 'string' && typeof name !== 'number') return
    append(
      groups,
      String(name),
      changed(branch, (inner) => inner.delete(naming)),
    )
  }
  fields.set(key, { ...list, value: groups })
}

/** A written state, and every state inside it, with XState 5's keys in place of XState 4's. */
export function modernState(parsed: Parsed): Parsed {
  return changed(parsed, (fields) => {
    const rewrite = (key: string, change: (inner: Fields) => void): void => {
      const field = fields.get(key)
      if (field) fields.set(key, changed(field, change))
    }
    append(fields, 'entry', take(fields, 'onEntry'))
    append(fields, 'exit', take(fields, 'onExit'))
    groupBy(fields, 'on', 'event')
    groupBy(fields, 'after', 'delay')
    rewrite('on', (events) => append(fields, 'always', take(events, '')))
    // These two change nothing that a player could see.
    if (typeof fields.get('strict')?.value === 'boolean') fields.delete('strict')
    if (fields.get('type')?.value === 'final') fields.delete('data')
    const [parallel, history] = [fields.get('parallel'), fields.get('history')]
    if (typeof parallel?.value === 'boolean') fields.delete('parallel')
    if (parallel?.value === true && !fields.has('type'))
      fields.set('type', { ...parallel, value: 'parallel' })
    if (history?.value === true) fields.set('history', { ...history, value: 'shallow' })
    rewrite('states', (states) => {
      for (const [name, child] of states) states.set(name, modernState(child))
    })
  })
}

/** A written transition, with XState 4's `in: '#id'` as a `stateIn` guard, joined to any other guard. */
export function modernBranch(parsed: Parsed): Parsed {
  return changed(parsed, (fields) => {
    const state = fields.get('in')
    // Any other `in` was read from the grandparent state, which `stateIn` never does.
    if (typeof state?.value !== 'string' || !state.value.startsWith('#')) return
    const here = (value: Parsed['value']): Parsed => ({ ...state, value })
    const call = (type: string, key: string, given: Parsed): Parsed =>
      here(new Map(Object.entries({ type: here(type), params: here(new Map([[key, given]])) })))
    const isIn = call('stateIn', 'state', state)
    const other = take(fields, 'guard') ?? take(fields, 'cond')
    fields.set('guard', other ? call('and', 'guards', here([isIn, other])) : isIn)
    fields.delete('in')
  })
}

/** A written guard or action, with any of these parameters that stand beside its `type` moved into `params`. */
export function modernNamed(parsed: Parsed, parameters: readonly string[]): Parsed {
  return changed(parsed, (fields) => {
    const given = [...fields].filter(([key]) => parameters.includes(key))
    if (given.length === 0 || fields.has('params')) return
    for (const [key] of given) fields.delete(key)
    fields.set('params', { ...parsed, value: new Map(given) })
  })
}

/** Whether a function's first parameter is XState 5's, which holds `context` and `event`. */
function takesOneObject(first: Node, body: Node): boolean {
  const isPart = (name: unknown): boolean => name === 'context' || name === 'event'
  if (first.type === 'ObjectPattern') return first.properties.some((one) => isPart(keyOf(one)))
  return [...nodesIn(body)].some((node) => {
    const key = 'property' in node ? node.property : undefined
    return isPart(
      key?.type === 'Identifier' ? key.name : key?.type === 'StringLiteral' && key.value,
    )
  })
}

/** An inline function, with XState 4's `(context, event) => …` as `({ context, event }) => …`. */
export function modernCode(code: Code): Code {
  const { node, source, linesBefore } = code
  if (node.type !== 'ArrowFunctionExpression' || node.async || node.params.length > 2) return code
  const [first, second] = node.params
  const isContext = first?.type === 'Identifier' && /^(context|ctx)$/.test(first.name)
  if (!first || !(second || isContext) || takesOneObject(first, node.body)) return code
  const names = node.params.map((param, index) => {
    const part = index ? 'event' : 'context'
    const type = 'typeAnnotation' in param ? param.typeAnnotation : undefined
    const name = source.slice(param.start ?? 0, type?.start ?? param.end ?? 0)
    return name === part ? part : `${part}: ${name}`
  })
  const arrow = source.lastIndexOf('=>', (node.body.start ?? 0) - 1)
  return codeIn({
    value: `({ ${names.join(', ')} }) ${source.slice(arrow, node.end ?? 0)}`,
    line: (node.loc?.start.line ?? 1) + linesBefore,
  })
}

/** The two old spellings that a writer of XState 5 uses by accident. They play here, but would fail in an app. */
export function* brokenInXState5(
  parsed: Parsed,
  editing: Pick<Editing, 'parameters'>,
): Generator<{ line: number; text: string }> {
  const { value, line } = parsed
  const advice = (text: string): string =>
    `this is XState 4’s form, which XState 5 cannot run. ${text}`
  if (value instanceof Code && modernCode(value) !== value)
    yield { line, text: advice('Put the parameters in braces, as in ({ context }) => ….') }
  if (value instanceof Map) {
    const parameters = editing.parameters[String(value.get('type')?.value)] ?? {}
    if (Object.keys(parameters).some((key) => value.has(key)))
      yield { line, text: advice('Put the parameters inside params: { … }.') }
  }
  if (value instanceof Map || Array.isArray(value))
    for (const part of value.values()) yield* brokenInXState5(part, editing)
}
