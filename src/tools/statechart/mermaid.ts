import { at } from '../../core/result'
import { captionOf, childrenOf, hasFrame, isInside } from './outline'
import type { Outline, StateOutline, TransitionOutline } from './outline'

/** Mermaid's ids take neither hyphens nor dots. */
function idOf({ id }: Outline, path: string): string {
  return (path || `${id}-machine`).replace(/\W/g, '_')
}

/** A colon or semicolon would end a label, and one that began with `*` would be read as a list. */
function labelOf(transition: TransitionOutline): string {
  return captionOf(transition).replace(/[:;]/g, '').replace(/^\*/, 'any event')
}

const indent = (line: string): string => `  ${line}`

function linesInside({ transitions }: Outline, { path, invokes }: StateOutline): string[] {
  return [
    ...invokes.map((actor) => `invoke / ${actor}`),
    ...transitions.filter(({ source, targets }) => source === path && !targets.length).map(labelOf),
  ]
}

function contents(outline: Outline, state: StateOutline): string[] {
  return childrenOf(outline, state).flatMap((child, index) => [
    ...(index > 0 && state.type === 'parallel' ? ['--'] : []),
    ...declare(outline, child),
  ])
}

/** Mermaid lets no parent hold lines of its own, so a parent's go in a note beside it. */
function declare(outline: Outline, state: StateOutline): string[] {
  const id = idOf(outline, state.path)
  const head = `state "${state.title}" as ${id}`
  const lines = linesInside(outline, state)
  const note = lines.length ? [`note right of ${id}`, ...lines.map(indent), 'end note'] : []
  const body = childrenOf(outline, state).length
    ? [`${head} {`, ...contents(outline, state).map(indent), '}', ...note]
    : [head, ...lines.map((line) => `${id} : ${line}`)]
  return [
    ...body,
    ...(state.isInitial ? [`[*] --> ${id}`] : []),
    ...(state.type === 'final' ? [`${id} --> [*]`] : []),
  ]
}

/** A Mermaid state diagram, nested as the machine is. */
export function toMermaid(outline: Outline): string {
  const states = (hasFrame(outline) ? declare : contents)(outline, at(outline.states, 0))
  const arrows = outline.transitions.flatMap((transition) =>
    transition.targets.map((target) => {
      const { source } = transition
      // Mermaid stacks the labels of a parent's arrows to its children, so each names its end.
      const end = isInside(target, source) ? ` → ${target.split('.').at(-1)}` : ''
      return `${idOf(outline, source)} --> ${idOf(outline, target)} : ${labelOf(transition)}${end}`
    }),
  )
  return `stateDiagram-v2\n${[...states, ...arrows].map((line) => `${indent(line)}\n`).join('')}`
}
