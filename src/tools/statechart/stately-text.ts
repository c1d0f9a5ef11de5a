import type { AnyStateMachine } from 'xstate'
import { outlineOf, type TransitionOutline } from './outline'
import { print } from './print'

/** The chart as plain data: the machine's config without its context factory or XState's options. */
export function definitionOf(machine: AnyStateMachine): Record<string, unknown> {
  return JSON.parse(
    JSON.stringify({ ...machine.config, context: undefined, options: undefined }),
  ) as Record<string, unknown>
}

/** The click event that stands for an `always` branch with no guard. */
export const OTHERWISE = 'otherwise'

interface Branch {
  guard?: string
}

interface StateDefinition {
  on?: Record<string, unknown>
  always?: Branch | Branch[]
  states?: Record<string, StateDefinition>
}

/** Sketch cannot click an `always`, so each of its branches becomes an event named for its guard. */
function withClicks({ always = [], states, ...state }: StateDefinition): StateDefinition {
  const clicks = [always].flat().map(({ guard = OTHERWISE, ...branch }) => [guard, branch] as const)
  // A guard that comes twice can never take its second branch, so the first is the one to keep.
  const on = clicks.reduce(
    (all, [name, branch]) => ({ ...all, [name]: all[name] ?? branch }),
    state.on ?? {},
  )
  const children = Object.entries(states ?? {}).map(
    ([name, child]) => [name, withClicks(child)] as const,
  )
  return {
    ...state,
    ...(Object.keys(on).length > 0 && { on }),
    ...(states && { states: Object.fromEntries(children) }),
  }
}

function section(name: string, entries: string[]): string {
  const lines = entries.map((entry) => `    ${entry},\n`).join('')
  return lines && `  ${name}: {\n${lines}  },\n`
}

/** A module that imports only XState. `guards` is the code for each guard, by its name. */
function moduleOf(
  machine: AnyStateMachine,
  note: string,
  config: object,
  guards: [string, string][],
): string {
  const actors = outlineOf(machine).states.flatMap(({ invokes }) => invokes)
  // XState takes a delay that it cannot find as none at all, so a state that re-enters would spin.
  const delays = Object.keys(machine.implementations.delays)
  const parts =
    section(
      'guards',
      guards.map(([name, code]) => `${name}: ${code}`),
    ) +
    section(
      'actors',
      actors.map((actor) => `${actor}: fromCallback(() => {})`),
    ) +
    section(
      'delays',
      delays.map((delay) => `${delay}: 1000`),
    )
  return `import { createMachine${actors.length ? ', fromCallback' : ''} } from "xstate";

${note}
export const machine = createMachine(${print(config)}, {
${parts}});
`
}

function guardsIn(transitions: TransitionOutline[]): string[] {
  return [...new Set(transitions.flatMap(({ guard }) => guard ?? []))]
}

/** The chart to walk by clicking, in Stately's Sketch or editor. The chart editor reads it back. */
export function toStatelyText(machine: AnyStateMachine): string {
  const note = `// Each \`always\` branch is an event to click, named for its guard, or \`${OTHERWISE}\`.
// The rules cannot travel with the chart, so here every guard passes.`
  const guarded = outlineOf(machine).transitions.filter(({ event }) => event !== 'always')
  const guards = guardsIn(guarded).map((guard): [string, string] => [guard, '() => true'])
  return moduleOf(machine, note, withClicks(definitionOf(machine)), guards)
}

/** The machine to run with XState alone, `always` and all. Each guard reads a flag in the context. */
export function toRunnableText(machine: AnyStateMachine): string {
  const { states, transitions } = outlineOf(machine)
  // A state that can rest would be left at once if the guard on its `always` began true.
  const resting = states.filter(({ isPassing }) => !isPassing).map(({ path }) => path)
  const off = guardsIn(
    transitions.filter(({ event, source }) => event === 'always' && resting.includes(source)),
  )
  const guards = guardsIn(transitions)
  const context = Object.fromEntries(guards.map((guard) => [guard, !off.includes(guard)]))
  return moduleOf(
    machine,
    '// Each guard reads the flag of its own name in the context. Flip one to take the other branch.',
    { id: machine.id, context, ...definitionOf(machine) },
    guards.map((guard) => [guard, `({ context }) => context.${guard}`]),
  )
}
