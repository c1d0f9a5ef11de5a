// The small language of an edited chart's guards and assignments. It is interpreted, and never run as code.
import type { DetailsRead } from './explorable'

/** A value that an expression can work with. */
export type Value = string | number | boolean | null | undefined

/** A read of the context or the event, such as `context.dice?.[0]`. `text` is each step as it was written. */
export interface Path {
  root: 'context' | 'event'
  steps: { key: string | Expression; isOptional: boolean; text: string }[]
}

/** A parsed expression, as plain data. `{}` stands for `undefined`. */
export type Expression =
  | { kind: 'literal'; value?: Value }
  | ({ kind: 'path' } & Path)
  | { kind: 'operation'; operator: string; operands: Expression[] }

/** An arrow function in a chart: its text, what it returns, and the line that it starts on. */
export interface Inline {
  code: string
  expression: Expression
  line?: number
}

// JavaScript's own operators do the work, so that the same text means the same in machines/.
type Operand = number

/** The operators that take two values, by how they are written. */
export const BINARY: Record<string, (a: Operand, b: Operand) => Value> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  /* eslint-disable eqeqeq */
  '==': (a, b) => a == b,
  '!=': (a, b) => a != b,
  /* eslint-enable eqeqeq */
}

/** What an expression reads from. `onNull` is called, with the text so far, if it reads into something that is null. */
export interface Scope {
  context: unknown
  event: unknown
  onNull?(text: string): void
}

function read({ root, steps }: Path, scope: Scope): unknown {
  let [value, text] = [scope[root], String(root)]
  for (const step of steps) {
    if (value === null || value === undefined) {
      if (!step.isOptional) scope.onNull?.(text)
      return undefined
    }
    // An index is made a number, so that it can name nothing but an item of a list.
    const key = typeof step.key === 'string' ? step.key : Number(evaluate(step.key, scope))
    value = (value as Record<string, unknown>)[key]
    text += step.text
  }
  return value
}

/** The value of an expression. */
export function evaluate(expression: Expression, scope: Scope): unknown {
  if (expression.kind === 'literal') return expression.value
  if (expression.kind === 'path') return read(expression, scope)
  const { operator, operands } = expression
  const value = (index: number): Operand => {
    const operand = operands[index]
    return (operand && evaluate(operand, scope)) as Operand
  }
  if (operands.length === 1)
    return operator === '!' ? !value(0) : operator === '-' ? -value(0) : +value(0)
  if (operator === '?:') return value(0) ? value(1) : value(2)
  if (operator === '&&') return value(0) && value(1)
  if (operator === '||') return value(0) || value(1)
  if (operator === '??') return value(0) ?? value(1)
  return BINARY[operator]?.(value(0), value(1))
}

const COMPARISONS = ['<', '<=', '>', '>=', '===', '!==', '==', '!=']

const nameOf = (expression?: Expression): string | undefined =>
  expression?.kind === 'path' && expression.root === 'context'
    ? expression.steps.map(({ key }) => (typeof key === 'string' ? key : '[]')).join('.')
    : undefined

function numberIn(expression?: Expression): number | undefined {
  if (expression?.kind === 'literal')
    return typeof expression.value === 'number' ? expression.value : undefined
  const isNegated =
    expression?.kind === 'operation' &&
    expression.operator === '-' &&
    expression.operands.length === 1
  const negated = isNegated ? numberIn(expression.operands[0]) : undefined
  return negated && -negated
}

/**
 * Finds the value beyond which no guard or assignment can tell one count from another. It does so for
 * each count that only rises or only falls, and is only ever compared with plain numbers.
 */
export function boundsIn(
  guards: readonly Expression[],
  assignments: readonly (readonly [field: string, value: Expression])[],
): DetailsRead {
  const compared = new Map<string, number[]>()
  const [unbounded, rising, falling] = [new Set<string>(), new Set<string>(), new Set<string>()]

  function use(expression: Expression, isTest: boolean): void {
    const compare = (name: string, number: number): unknown =>
      compared.set(name, [...(compared.get(name) ?? []), number])
    const name = nameOf(expression)
    if (expression.kind === 'path')
      for (const { key } of expression.steps) if (typeof key !== 'string') use(key, false)
    if (name !== undefined) return void (isTest ? compare(name, 0) : unbounded.add(name))
    if (expression.kind !== 'operation') return
    const { operator, operands } = expression
    const [path, number] = [
      operands.map(nameOf).find(Boolean),
      operands.map(numberIn).find((one) => one !== undefined),
    ]
    if (
      COMPARISONS.includes(operator) &&
      path !== undefined &&
      number !== undefined &&
      !path.includes('[]')
    )
      return void compare(path, number)
    operands.forEach((operand, index) => {
      const isPassedOn = ['&&', '||'].includes(operator) || (operator === '?:' && index > 0)
      use(operand, isPassedOn ? isTest : operator === '!' || operator === '?:')
    })
  }

  function assign(field: string, value: Expression): void {
    if (value.kind === 'literal' || nameOf(value) === field) return
    const [first, second, third] = value.kind === 'operation' ? value.operands : []
    const operator = value.kind === 'operation' ? value.operator : ''
    if (operator === '?:' && first && second && third) {
      use(first, true)
      return void [second, third].forEach((branch) => assign(field, branch))
    }
    const by =
      ['+', '-'].includes(operator) && nameOf(first) === field ? numberIn(second) : undefined
    if (by === undefined) use(value, false)
    else (by > 0 === (operator === '+') ? rising : falling).add(field)
  }

  for (const guard of guards) use(guard, true)
  for (const [field, value] of assignments) assign(field, value)
  const assigned = new Set(assignments.map(([field]) => field))
  return Object.fromEntries(
    [...compared].flatMap(([name, numbers]): [string, DetailsRead[string]][] => {
      if (unbounded.has(name) || (rising.has(name) && falling.has(name))) return []
      if (falling.has(name)) return [[name, { least: Math.ceil(Math.min(...numbers)) - 1 }]]
      // The game's own counts are assigned by no one here, and only rise.
      return rising.has(name) || (!assigned.has(name) && name.includes('.'))
        ? [[name, { most: Math.floor(Math.max(...numbers)) + 1 }]]
        : []
    }),
  )
}
