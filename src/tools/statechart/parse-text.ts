import { parse, parseExpression, type ParserPlugin } from '@babel/parser'
import type { CallExpression, Node, ObjectExpression } from '@babel/types'
import { giveUp, quote } from '../../core/attempt'
import { likelyCauseOf } from './syntax-errors'

/** A part of a text that would have to be run to know its value. */
export class Code {
  /** Keeps a syntax node with what is needed to quote it and name its line. */
  constructor(
    /** The code's syntax tree, whose places are within `source`. */
    readonly node: Node,
    /** The part of the text that was parsed. */
    readonly source: string,
    /** How many lines of the whole text come before `source`. */
    readonly linesBefore = 0,
  ) {}
}

/** A value as it stands in a text. In an object, `line` and `start` are those of its key. */
export interface Parsed {
  value: string | number | boolean | null | Parsed[] | Map<string, Parsed> | Code
  line: number
  start: number
  end: number
}

/** Gives up on the text that `attempt` is reading, at a line. */
export function refuseAt({ line }: Pick<Parsed, 'line'>, cause: string): never {
  giveUp(`Line ${line}: ${cause}`)
}

/** Every node of a syntax tree, each before those inside it. */
export function* nodesIn(node: Node): Generator<Node> {
  yield node
  for (const child of Object.values(node).flat() as unknown[])
    if (typeof child === 'object' && child !== null && 'type' in child)
      yield* nodesIn(child as Node)
}

/** A property's name, if it is plainly written. */
export function keyOf(property: Node): string | undefined {
  if (property.type !== 'ObjectProperty' && property.type !== 'ObjectMethod') return
  const { key, computed } = property
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value)
  return key.type === 'Identifier' && !computed ? key.name : undefined
}

function placeOf(node: Node): Omit<Parsed, 'value'> {
  return { line: node.loc?.start.line ?? 1, start: node.start ?? 0, end: node.end ?? 0 }
}

/** What to do about a key that an object has twice, by the kind of key. */
function mergeAdvice(key: string): string {
  if (/^(on|after|states|context|params)$/.test(key)) return 'Put all that they hold in one.'
  if (/^(guard|cond)$/.test(key)) return 'To test both, write and([…]).'
  if (/^(actions|entry|exit|tags)$/.test(key)) return 'Put them in one list, in square brackets.'
  if (/^(always|onDone|\d*)$|[.*]/.test(key))
    return 'For two branches, write one list, in square brackets.'
  return 'Remove one, or give it another name.'
}

function entriesOf({ properties }: ObjectExpression, source: string): Map<string, Parsed> {
  const entries = new Map<string, Parsed>()
  for (const property of properties) {
    const place = placeOf(property)
    const key =
      keyOf(property) ??
      refuseAt(
        place,
        'a spread or a computed name is inline code, which is never run. Write it out.',
      )
    const first = entries.get(key)
    if (first)
      refuseAt(
        place,
        `${quote(key)} is given twice, here and on line ${first.line}. ${mergeAdvice(key)}`,
      )
    entries.set(key, {
      ...place,
      // Text that is moved to a line of its own is found there.
      ...(property.type === 'ObjectProperty' &&
        property.value.type === 'StringLiteral' && { line: placeOf(property.value).line }),
      value:
        property.type === 'ObjectProperty'
          ? valueOf(property.value, source)
          : new Code(property, source),
    })
  }
  return entries
}

/** XState's helpers that a chart may call, each with the name that its argument has among their parameters. */
const HELPERS = new Map(
  Object.entries({ and: 'guards', or: 'guards', not: 'guard', stateIn: 'state', assign: '' }),
)

/** The name that a function is called by, such as `assign` in both `assign(…)` and `actions.assign(…)`. */
function calleeOf({ callee }: CallExpression): string {
  const name = callee.type === 'MemberExpression' && !callee.computed ? callee.property : callee
  return name.type === 'Identifier' ? name.name : ''
}

/** A call such as `not('isSeven')`, as the guard or action with parameters that it stands for. */
function helperCall(call: CallExpression, source: string): Parsed['value'] {
  const given = call.arguments
  const [only] = given
  const name = calleeOf(call)
  const key = HELPERS.get(name)
  if (key === undefined || !only || given.length > 1) return new Code(call, source)
  const here = (value: Parsed['value']): Parsed => ({ ...placeOf(call), value })
  const argument = here(valueOf(only, source))
  return new Map([
    ['type', here(name)],
    ['params', key ? here(new Map([[key, argument]])) : argument],
  ])
}

function valueOf(node: Node, source: string): Parsed['value'] {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return node.value
    case 'NullLiteral':
      return null
    case 'UnaryExpression':
      if (node.operator === '-' && node.argument.type === 'NumericLiteral')
        return -node.argument.value
      break
    case 'Identifier':
      if (node.name === 'undefined') return null
      break
    case 'TemplateLiteral':
      if (node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? ''
      break
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return valueOf(node.expression, source)
    case 'ArrayExpression':
      return node.elements.flatMap((item) => (item ? parsedOf(item, source) : []))
    case 'ObjectExpression':
      return entriesOf(node, source)
    case 'CallExpression':
      return helperCall(node, source)
  }
  return new Code(node, source)
}

/** The value of a node of a text's syntax tree. */
export function parsedOf(node: Node, source: string): Parsed {
  return { ...placeOf(node), value: valueOf(node, source) }
}

/** Code that a text holds in quotes, as the copy for Stately does. */
export function codeIn({ value, line }: Pick<Parsed, 'value' | 'line'>): Code {
  try {
    return new Code(
      parseExpression(String(value), { plugins: ['typescript'] }),
      String(value),
      line - 1,
    )
  } catch {
    return refuseAt({ line }, 'this “code” cannot be read as an arrow function.')
  }
}

/** The syntax tree of JavaScript or TypeScript. Nothing is run. */
export function parseModule(text: string): Node {
  return parse(text, { sourceType: 'module', plugins: ['typescript'] })
}

/** A text with blanks in place of a Markdown fence, or of all that is around a component's scripts, so that no line moves. */
function codeOnly(text: string): string {
  const blank = (part: string): string => part.replace(/\S/g, ' ')
  const code = text.replace(/^\s*```\w*/gm, blank)
  if (!code.trimStart().startsWith('<') || !/^<script\b/m.test(code)) return code
  return code.replace(/(?:^|<\/script>)[^]*?(?:(?<![^\n])<script\b[^>]*>|$)/g, blank)
}

type ParseError = SyntaxError & { loc: { line: number; index: number } }

const isParseError = (error: unknown): error is ParseError =>
  error instanceof SyntaxError && 'loc' in error

/** The syntax tree of a module or a bare object. JSX is tried second, because it rules out TypeScript's `<Type>value`. */
function treeOf(code: string): Node {
  const prefix = /^(\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(code)?.[0] ?? ''
  const read = (plugins: ParserPlugin[]): Node =>
    code[prefix.length] === '{'
      ? parseExpression(code.replace(/;\s*$/, ''), { plugins })
      : parse(code, { sourceType: 'module', plugins })
  try {
    return read(['typescript'])
  } catch (plain) {
    try {
      return read(['typescript', 'jsx'])
    } catch (withJsx) {
      // The reading that got further is the one that the writer meant.
      const hasJsx =
        isParseError(plain) && isParseError(withJsx) && withJsx.loc.index > plain.loc.index
      throw hasJsx && /<\/|\/>/.test(code) ? withJsx : plain
    }
  }
}

function refuseSyntax(code: string, { loc, message }: ParseError): never {
  const start = code.lastIndexOf('\n', loc.index - 1) + 1
  const [line = ''] = code.slice(start).split('\n')
  const keys = line.matchAll(/(?<=^|[{,\s])[a-z]\w*[.-][\w.*-]+(?=\s*:)/gi)
  for (const { 0: key, index } of keys)
    if (start + index <= loc.index && loc.index <= start + index + key.length)
      refuseAt(loc, `a name with a dot or a hyphen needs quotes. Write '${key}'.`)
  const mistake = likelyCauseOf(code, loc)
  if (mistake) refuseAt(mistake, `this cannot be read. ${mistake.cause}`)
  const cause = message.replace(/\.? \(\d+:\d+\)$/, '')
  refuseAt(loc, `this cannot be read as JSON, JavaScript or TypeScript. ${cause}.`)
}

/**
 * The first object that has `states`. If that key is misspelt at the top, the first may be a state inside
 * the chart, or there may be none. The chart is then known by its `initial`, or by the call that it is given to.
 */
function chartIn(tree: Node): ObjectExpression | undefined {
  const nodes = [...nodesIn(tree)]
  const objects = nodes.filter((node) => node.type === 'ObjectExpression')
  const has = ({ properties }: ObjectExpression, key: string): boolean =>
    properties.some((property) => keyOf(property) === key)
  const given = new Set<Node | undefined>(
    nodes.map((node) =>
      node.type === 'CallExpression' && /^(create)?Machine$/.test(calleeOf(node))
        ? node.arguments[0]
        : undefined,
    ),
  )
  const first = objects.find((object) => has(object, 'states'))
  const holdsFirst = (object: Node): boolean => !first || [...nodesIn(object)].includes(first)
  const isChart = (object: ObjectExpression): boolean => given.has(object) || has(object, 'initial')
  return objects.find((object) => isChart(object) && holdsFirst(object)) ?? first
}

/** Finds the chart in JSON, JavaScript, TypeScript, JSX or a Vue component: the first object that has `states`. */
export function findChart(text: string): Parsed {
  const code = codeOnly(text)
  try {
    const chart = chartIn(treeOf(code))
    if (chart) return { ...placeOf(chart), value: entriesOf(chart, code) }
  } catch (error) {
    if (error instanceof RangeError) giveUp('The text is nested too deeply to read.')
    if (!isParseError(error)) throw error
    refuseSyntax(code, error)
  }
  return giveUp('There is no chart in this text. A chart is an object with “states”.')
}

/** Each state's own text and the line that it starts on, by its dotted path. */
export function stateTextsIn(
  text: string,
  state: Parsed,
  path: string[] = [],
): Record<string, { line: number; code: string }> {
  const children = state.value instanceof Map ? state.value.get('states')?.value : undefined
  const margin =
    / *$/.exec(text.slice(text.lastIndexOf('\n', state.start) + 1, state.start))?.[0] ?? ''
  const code = text.slice(state.start, state.end).replaceAll(`\n${margin}`, '\n')
  const inside =
    children instanceof Map
      ? [...children].map(([name, child]) => stateTextsIn(text, child, [...path, name]))
      : []
  return Object.assign({ [path.join('.')]: { line: state.line, code } }, ...inside)
}
