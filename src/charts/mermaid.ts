import { ANY_STATE, captionOf, type Outline } from './outline'

/** Mermaid's ids take neither hyphens nor dots. */
function idOf(name: string): string {
  return name.replace(/\W/g, '_')
}

/** A Mermaid state diagram. Transitions that go nowhere are lines inside their state. */
export function toMermaid({ states, transitions }: Outline): string {
  const hasRoot = transitions.some(({ source }) => source === ANY_STATE)
  const names = [...states.map(({ name }) => name), ...(hasRoot ? [ANY_STATE] : [])]
  const lines = [
    ...names.map((name) => `state "${name}" as ${idOf(name)}`),
    ...states.filter(({ isInitial }) => isInitial).map(({ name }) => `[*] --> ${idOf(name)}`),
    ...transitions.map((transition) => {
      const arrow = transition.target ? ` --> ${idOf(transition.target)}` : ''
      return `${idOf(transition.source)}${arrow} : ${captionOf(transition)}`
    }),
  ]
  return `stateDiagram-v2\n${lines.map((line) => `  ${line}\n`).join('')}`
}
