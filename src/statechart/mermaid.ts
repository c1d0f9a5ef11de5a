import { captionOf, childrenOf, hasFrame, isInside } from './outline'
import type { Outline, StateOutline, TransitionOutline } from './outline'

/** Mermaid's ids take neither hyphens nor dots. */
function idOf({ id }: Outline, path: string): string {
  return (path || `${id}-machine`).replace(/\W/g, '_')
}

/** A colon would end a label. */
function labelOf(transition: TransitionOutline): string {
  return captionOf(transition).replace(':', '')
}

const indent = (line: string): string => `  ${line}`

function linesInside({ transitions }: Outline, { path, invokes }: StateOutline): string[] {
  return [
    ...invokes.map((actor) => `invoke / ${actor}`),
    ...transitions.filter(({ source, targets }) => source === path && !targets.length).map(labelOf),
  ]
}

/** A parent's own lines are a note inside it, and its arrows to its children start there. */
function hasNote(outline: Outline, state: StateOutline): boolean {
  const { path } = state
  const pointsInwards = ({ source, targets }: TransitionOutline): boolean =>
    source === path && targets.some((target) => isInside(target, path))
  return linesInside(outline, state).length > 0 || outline.transitions.some(pointsInwards)
}

function contents(outline: Outline, state: StateOutline): string[] {
  const id = idOf(outline, state.path)
  const words = [`in ${state.name}`, ...linesInside(outline, state)].join('<br>')
  const own = hasNote(outline, state)
    ? [[`state "${words}" as ${id}__own`, `class ${id}__own own`]]
    : []
  const parts = [...own, ...childrenOf(outline, state).map((child) => declare(outline, child))]
  return parts.flatMap((part, index) =>
    index && state.type === 'parallel' ? ['--', ...part] : part,
  )
}

function declare(outline: Outline, state: StateOutline): string[] {
  const id = idOf(outline, state.path)
  const head = `state "${state.title}" as ${id}`
  const body = childrenOf(outline, state).length
    ? [`${head} {`, ...contents(outline, state).map(indent), '}']
    : [head, ...linesInside(outline, state).map((line) => `${id} : ${line}`)]
  return [
    ...body,
    ...(state.isInitial ? [`[*] --> ${id}`] : []),
    ...(state.type === 'final' ? [`${id} --> [*]`] : []),
  ]
}

/** A Mermaid state diagram, nested as the machine is. */
export function toMermaid(outline: Outline): string {
  const states = outline.states
    .slice(0, 1)
    .flatMap((root) => (hasFrame(outline) ? declare : contents)(outline, root))
  const arrows = outline.transitions.flatMap((transition) =>
    transition.targets.map((target) => {
      const from =
        idOf(outline, transition.source) + (isInside(target, transition.source) ? '__own' : '')
      return `${from} --> ${idOf(outline, target)} : ${labelOf(transition)}`
    }),
  )
  const style = 'classDef own fill:none,stroke-dasharray:2 3'
  return `stateDiagram-v2\n${[style, ...states, ...arrows].map((line) => `${indent(line)}\n`).join('')}`
}
