// Turns an arrow function's syntax tree into an expression, and refuses all that an expression may not do.
import type { ArrowFunctionExpression, Node } from '@babel/types'
import { quote } from '../../core/attempt'
import { BINARY, type Expression, type Inline, type Path } from '../../explorer/expression'
import { keyOf, refuseAt, type Code } from '../statechart/parse-text'

/** What an expression may read. Each path is written from its root, with `[0]` for any index. */
export interface Readable {
  paths: readonly string[]
  /** What a player cannot see, in words, by the path that holds it. */
  hidden: Record<string, string>
}

const ALLOWED =
  'An expression can have numbers, text, true, false and null, comparisons, arithmetic, &&, ||, ! and ?:.'

class ExpressionReader {
  /** The names that the function's parameter gives, each with what it stands for. */
  private readonly names = new Map<string, string[]>()

  /** The code is what refusals quote and take their lines from. */
  constructor(
    private readonly code: Code,
    private readonly readable: Readable,
  ) {}

  /** The expression that an arrow function returns. */
  function(node: ArrowFunctionExpression): Expression {
    const [first, second] = node.params
    if (second || node.async)
      this.refuse(second ?? node, 'write this as ({ context }) => …, with no other parameter.')
    if (first) this.bind(first, [])
    if (node.body.type !== 'BlockStatement') return this.value(node.body)
    const [only, more] = node.body.body
    if (only?.type === 'ReturnStatement' && only.argument && !more) return this.value(only.argument)
    return this.refuse(
      node.body,
      'inline code is never run, so it must be one expression, with no statements.',
    )
  }

  private bind(pattern: Node, path: string[]): void {
    if (pattern.type === 'Identifier') return void this.names.set(pattern.name, path)
    if (pattern.type !== 'ObjectPattern') this.refuse(pattern, 'write this as ({ context }) => ….')
    for (const property of pattern.properties) {
      const key = keyOf(property)
      if (key === undefined || property.type !== 'ObjectProperty')
        this.refuse(property, 'write this as ({ context }) => ….')
      this.bind(property.value, [...path, key])
    }
  }

  /** With `isPlain`, it must come to one value, and not to a list or an object. */
  private value(node: Node, isPlain = false): Expression {
    const operation = (operator: string, operands: Node[], arePlain: boolean): Expression => ({
      kind: 'operation',
      operator,
      operands: operands.map((operand) => this.value(operand, arePlain)),
    })
    switch (node.type) {
      case 'NumericLiteral':
      case 'StringLiteral':
      case 'BooleanLiteral':
        return { kind: 'literal', value: node.value }
      case 'NullLiteral':
        return { kind: 'literal', value: null }
      case 'TSNonNullExpression':
      case 'TSAsExpression':
        return this.value(node.expression, isPlain)
      case 'UnaryExpression':
        if (!['!', '-', '+'].includes(node.operator)) break
        return operation(node.operator, [node.argument], node.operator !== '!')
      case 'LogicalExpression':
        return operation(node.operator, [node.left, node.right], isPlain)
      case 'ConditionalExpression': {
        const branches = [node.consequent, node.alternate].map((one) => this.value(one, isPlain))
        return { kind: 'operation', operator: '?:', operands: [this.value(node.test), ...branches] }
      }
      case 'BinaryExpression': {
        if (!Object.hasOwn(BINARY, node.operator)) break
        const isNothing = (side: Node): boolean => ['null', 'undefined'].includes(this.textOf(side))
        const isNullTest = node.operator.includes('=') && [node.left, node.right].some(isNothing)
        return operation(node.operator, [node.left, node.right], !isNullTest)
      }
      case 'Identifier':
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return this.textOf(node) === 'undefined' ? { kind: 'literal' } : this.checked(node, isPlain)
      case 'CallExpression':
      case 'OptionalCallExpression':
        if (node.callee.type.endsWith('MemberExpression'))
          this.checkNotHidden(node, this.pathOf(node.callee))
        return this.refuse(
          node,
          `inline code is never run, so it cannot call ${quote(this.textOf(node.callee))}. ${ALLOWED}`,
        )
    }
    return this.refuse(
      node,
      `inline code is never run, and ${quote(this.textOf(node))} cannot be read. ${ALLOWED}`,
    )
  }

  /** The steps of a read, the first of which is its root. */
  private pathOf(node: Node): Path['steps'] {
    const plain = (key: string): Path['steps'][number] => ({
      key,
      isOptional: false,
      text: `.${key}`,
    })
    if (node.type === 'TSNonNullExpression') return this.pathOf(node.expression)
    if (node.type === 'Identifier')
      return (
        this.names.get(node.name)?.map(plain) ??
        this.refuse(
          node,
          `inline code is never run, so it cannot use ${quote(node.name)}. Read the context, as in ({ context }) => context.money.`,
        )
      )
    if (node.type !== 'MemberExpression' && node.type !== 'OptionalMemberExpression')
      return this.refuse(
        node,
        `inline code is never run, and ${quote(this.textOf(node))} cannot be read. ${ALLOWED}`,
      )
    const { object, property, computed } = node
    const before = this.pathOf(object)
    const name = computed
      ? property.type === 'StringLiteral' && property.value
      : this.textOf(property)
    const step =
      name === false
        ? { key: this.value(property, true), text: `[${this.textOf(property)}]` }
        : plain(name)
    return [...before, { ...step, isOptional: Boolean(node.optional) }]
  }

  private checkNotHidden(node: Node, steps: Path['steps']): string {
    const written = steps
      .map(({ key }) => (typeof key === 'string' ? `.${key}` : '[0]'))
      .join('')
      .slice(1)
    const [, what] =
      Object.entries(this.readable.hidden).find(([path]) => isWithin(written, path)) ?? []
    if (what) this.refuse(node, `a rule cannot read ${what}, which the player cannot see.`)
    return written
  }

  private checked(node: Node, isPlain: boolean): Expression {
    const all = this.pathOf(node)
    const written = this.checkNotHidden(node, all)
    const paths = this.readable.paths.map((path) => path.replace(/\[\d]/g, '[0]'))
    const [root, ...steps] = all
    const inside = this.readable.paths.filter((_, index) => isWithin(paths[index] ?? '', written))
    if (
      inside.length === 0 ||
      steps.length === 0 ||
      all.some(({ key }) => typeof key === 'string' && /[.[]/.test(key))
    )
      this.refuse(
        node,
        `a rule cannot read “${this.textOf(node).slice(0, 60)}” here. It can read: ${this.readable.paths.join(', ')}.`,
      )
    if (isPlain && !paths.includes(written))
      this.refuse(node, `“${written}” is not one value. Read a part of it, such as ${inside[0]}.`)
    return { kind: 'path', root: root?.key as Path['root'], steps }
  }

  private textOf({ start, end }: Node): string {
    return this.code.source.slice(start ?? 0, end ?? 0)
  }

  private refuse({ loc }: Node, cause: string): never {
    refuseAt({ line: (loc?.start.line ?? 1) + this.code.linesBefore }, cause)
  }
}

/** Whether a path is another, or leads into it. */
function isWithin(path: string, outer: string): boolean {
  return path.startsWith(outer) && /^($|[.[])/.test(path.slice(outer.length))
}

/** Reads an arrow function as an expression. It gives up, with the line, at anything else. */
export function readInline(code: Code, readable: Readable): Inline {
  const { node, source, linesBefore } = code
  const line = (node.loc?.start.line ?? 1) + linesBefore
  if (node.type !== 'ArrowFunctionExpression')
    refuseAt(
      { line },
      'this is inline code, which is never run. Write a name in quotes, or an arrow function such as ({ context }) => context.money > 0. To test several guards, list them in and([…]) or or([…]), with the square brackets.',
    )
  const expression = new ExpressionReader(code, readable).function(node)
  return { code: source.slice(node.start ?? 0, node.end ?? 0), expression, line }
}
