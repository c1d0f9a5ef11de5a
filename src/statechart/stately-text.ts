import type { AnyStateMachine } from 'xstate'
import { outlineOf } from './outline'

/** The chart as plain data: the machine's config without its context factory. */
export function definitionOf(machine: AnyStateMachine): Record<string, unknown> {
  return JSON.parse(JSON.stringify({ ...machine.config, context: undefined })) as Record<
    string,
    unknown
  >
}

function literal(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/^(\s*)"([a-z]\w*)":/gim, '$1$2:')
}

function section(name: string, entries: string[]): string {
  return entries.length
    ? `  ${name}: {\n${entries.map((entry) => `    ${entry},\n`).join('')}  },\n`
    : ''
}

/**
 * A module that imports only XState, for the Stately editor and Sketch. The rules cannot travel
 * with it, so each guard reads a flag of its own name in the context.
 */
export function toStatelyText(machine: AnyStateMachine): string {
  const { states, transitions } = outlineOf(machine)
  const guards = [...new Set(transitions.flatMap(({ guard }) => guard ?? []))]
  const actors = states.flatMap(({ invokes }) => invokes)
  // A state that can rest would be left at once if the guard on its `always` began true.
  const resting = states.filter(({ isPassing }) => !isPassing).map(({ path }) => path)
  const leaving = transitions.filter(
    ({ event, source }) => event === 'always' && resting.includes(source),
  )
  const context = Object.fromEntries(
    guards.map((guard) => [guard, !leaving.some((transition) => transition.guard === guard)]),
  )
  return `import { createMachine${actors.length ? ', fromCallback' : ''} } from "xstate";

// Each guard reads the flag of its own name in the context. Flip one to take the other branch.
export const machine = createMachine(${literal({ id: machine.id, context, ...definitionOf(machine) })}, {
${section(
  'guards',
  guards.map((guard) => `${guard}: ({ context }) => context.${guard}`),
)}${section(
    'actors',
    actors.map((actor) => `${actor}: fromCallback(() => {})`),
  )}});
`
}
