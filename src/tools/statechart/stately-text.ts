import type { AnyStateMachine } from 'xstate'
import { outlineOf } from './outline'
import { keyOf, print } from './print'
import {
  actionData,
  COMBINATORS,
  conditionOf,
  guardData,
  INLINE,
  nameOf,
  operandsOf,
  textOf,
} from './words'

/** The chart as plain data: the machine's config without XState's options, and of its context only an edited chart's own fields. */
export function definitionOf(machine: AnyStateMachine): Record<string, unknown> {
  const { own } = Object(machine.config.context) as { own?: object }
  const config = { ...machine.config, context: own, options: undefined }
  const asData = (key: string, part: unknown): unknown =>
    key === 'guard' ? guardData(part) : actionData(part)
  return JSON.parse(JSON.stringify(config, asData)) as Record<string, unknown>
}

/** The click event that stands for an `always` branch with no guard. */
export const OTHERWISE = 'otherwise'

interface Branch {
  guard?: string | { type: string }
  target?: string | string[]
}

interface StateDefinition {
  on?: Record<string, unknown>
  always?: string | Branch | (string | Branch)[]
  states?: Record<string, StateDefinition>
}

/**
 * The event that stands for a branch of `always` in the copy for Stately. Its first word is the
 * guard's type, by which the editor knows it again.
 */
function clickName(guard: Branch['guard'] = OTHERWISE): string {
  if (nameOf(guard).startsWith(`${INLINE} `)) return nameOf(guard)
  const operands = operandsOf(guard).map((operand) => textOf(conditionOf(operand)))
  return operands.length > 1
    ? `${nameOf(guard)} (${operands.join('; ')})`
    : textOf(conditionOf(guard))
}

/** Sketch cannot click an `always`, so each of its branches becomes an event named for its guard. */
function withClicks({ always = [], states, ...state }: StateDefinition): StateDefinition {
  const on = { ...state.on }
  for (const written of [always].flat()) {
    const { guard, ...branch }: Branch = typeof written === 'string' ? { target: written } : written
    // A guard that comes twice can never take its second branch, so the first is the one to keep.
    on[clickName(guard)] ??= typeof guard === 'object' ? { guard, ...branch } : branch
  }
  const children = Object.entries(states ?? {}).map(
    ([name, child]) => [name, withClicks(child)] as const,
  )
  return {
    ...state,
    ...(Object.keys(on).length > 0 && { on }),
    ...(states && { states: Object.fromEntries(children) }),
  }
}

/** Each name once, with its code. */
function section(title: string, names: string[], codeFor: (name: string) => string): string {
  const lines = [...new Set(names)]
    .map((name) => `    ${keyOf(name)}: ${codeFor(name)},\n`)
    .join('')
  return lines && `  ${title}: {\n${lines}  },\n`
}

/** Sketch replaces each guard with one that passes when its branch is clicked, but leaves these three names. */
function standInFor(guard: string): string {
  return COMBINATORS.includes(guard)
    ? `({ event }) => event['@xstate.guard'] === '${guard}'`
    : '() => true'
}

/** The chart to walk by clicking, in Stately's Sketch or editor. It imports only XState, and the chart editor reads it back. */
export function toStatelyText(machine: AnyStateMachine): string {
  const { states, transitions } = outlineOf(machine)
  const guards = transitions.flatMap(({ event, definition: { guard } }) =>
    guard && (event !== 'always' || typeof guard !== 'string') ? nameOf(guardData(guard)) : [],
  )
  const actors = states.flatMap(({ invokes }) => invokes)
  // XState takes a delay that it cannot find as none at all, so a state that re-enters would spin.
  const delays = Object.keys(machine.implementations.delays)
  const parts =
    section('guards', guards, standInFor) +
    section('actors', actors, () => 'fromCallback(() => {})') +
    section('delays', delays, () => '1000')
  return `import { createMachine${actors.length ? ', fromCallback' : ''} } from "xstate";

// Each \`always\` branch is an event to click, named for its guard, or \`${OTHERWISE}\`.
// The rules cannot travel with the chart, so the guards here are stand-ins.
export const machine = createMachine(${print(withClicks(definitionOf(machine)))}, {
${parts}});
`
}
