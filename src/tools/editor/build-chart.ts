// Makes a real XState machine of an edited chart. Its inline functions interpret their expressions, and print as they were written.
import { and, assign, createMachine, not, or, stateIn, type AnyStateMachine } from 'xstate'
import { boundsIn, evaluate, type Expression, type Inline } from '../../explorer/expression'
import { MOST_MICROSTEPS } from '../../explorer/faults'
import type { Subject } from '../../explorer/probe'
import { PreconditionError } from '../../explorer/supervise'
import type { Branch, ChartConfig, Editing, Named, StateConfig } from '../../games/editing'

type Interpreted = (args: { context: unknown; event: unknown }) => unknown

const mapValues = <From, To>(
  part: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(part).map(([key, value]) => [key, map(value, key)]))

/** Only a chart that was read with its lines is strict. In play, a guard that threw would take the table's buttons with it. */
function interpreted(
  { code, expression, line }: Inline,
  check?: (value: unknown) => void,
): Interpreted {
  function onNull(text: string): void {
    if (line)
      throw new Error(
        `Line ${line}: “${text}” is null or undefined, so nothing can be read from it. Test it first, or write “${text}?.”.`,
      )
  }
  const run: Interpreted = ({ context, event }) => {
    const value = evaluate(expression, { context, event, onNull })
    check?.(value)
    return value
  }
  return Object.assign(run, { toString: () => code })
}

/** Turns the data of a config into XState's own guards and actions, and notes each expression on the way. */
class ChartBuilder {
  /** Every inline guard that has been built. */
  readonly guards: Expression[] = []
  /** Every assignment that has been built, with the field that it sets. */
  readonly assignments: [string, Expression][] = []

  /** The config says which kind of value each field holds. */
  constructor(private readonly config: ChartConfig) {}

  /** A state and all that is inside it, as `createMachine` takes it. */
  state({ entry, exit, on, always, after, onDone, states, ...rest }: StateConfig): object {
    const branches = (some: Branch[]): object[] => some.map((branch) => this.branch(branch))
    return {
      ...rest,
      ...(entry && { entry: entry.map((action) => this.action(action)) }),
      ...(exit && { exit: exit.map((action) => this.action(action)) }),
      ...(on && { on: mapValues(on, branches) }),
      ...(always && { always: branches(always) }),
      ...(after && { after: mapValues(after, branches) }),
      ...(onDone && { onDone: branches(onDone) }),
      ...(states && { states: mapValues(states, (state) => this.state(state)) }),
    }
  }

  private branch(branch: Branch): object {
    const { guard, actions } = branch
    return {
      ...branch,
      ...(guard && { guard: this.guard(guard) }),
      ...(actions && { actions: actions.map((action) => this.action(action)) }),
    }
  }

  private guard(guard: Named): unknown {
    if (typeof guard === 'string') return guard
    const { type, params } = guard
    const operands = (): never => (params.guards as Named[]).map((one) => this.guard(one)) as never
    if (type === 'and') return and(operands())
    if (type === 'or') return or(operands())
    if (type === 'not') return not(this.guard(params.guard as Named) as never)
    if (type === 'stateIn') return stateIn(params.state as string)
    if (type !== 'inline') return guard
    const inline = params as unknown as Inline
    this.guards.push(inline.expression)
    return interpreted(inline)
  }

  private action(action: Named): unknown {
    if (typeof action === 'string' || action.type !== 'assign') return action
    const values = mapValues(action.params, (value, field) => {
      const inline = typeof value === 'object' ? (value as Inline) : undefined
      this.assignments.push([field, inline?.expression ?? { kind: 'literal' }])
      if (!inline) return value
      const isFlag = typeof this.config.context?.[field] === 'boolean'
      return interpreted(inline, (result) => {
        if (isFlag ? typeof result === 'boolean' : Number.isSafeInteger(result)) return
        const kind = isFlag ? 'true or false' : 'a whole number'
        throw new PreconditionError(
          `“${field}” must be ${kind}, and would become ${String(result).slice(0, 24)}.`,
          inline.line,
        )
      })
    })
    return assign(values)
  }
}

/** An edited chart's machine, on the table's own context, guards and actions, and the bounds of the counts that it reads. */
export function buildChart({ chart }: Pick<Editing, 'chart'>, config: ChartConfig): Subject {
  const builder = new ChartBuilder(config)
  const { context: own, ...states } = config
  const opening = chart.config.context as (args: unknown) => object
  const context = Object.assign((args: unknown) => ({ ...opening(args), ...own }), { own })
  const machine: AnyStateMachine = createMachine(
    { ...builder.state(states), context, options: { maxIterations: MOST_MICROSTEPS } } as never,
    chart.implementations as never,
  )
  return { chart: machine, bounds: boundsIn(builder.guards, builder.assignments) }
}
