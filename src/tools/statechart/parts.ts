import { at } from '../../core/result'
import { METRICS, type Box, type Diagram, type Line, type Point } from './diagram'
import { captionOf, type Outline, type TransitionOutline } from './outline'

/** A state, by its path, or a guard or action, by its name. */
export interface Selected {
  kind: 'state' | 'guard' | 'action'
  name: string
}

/** Something in a diagram that can be pressed or selected. */
export interface Part {
  kind: Selected['kind'] | 'event'
  name: string
  /** For a screen reader. */
  label: string
  box: Box
  transition?: TransitionOutline
}

/** Every line of text in a diagram, with its top left corner. */
export function linesIn({ states, arrows }: Diagram): (Line & Point)[] {
  const inStates = states.flatMap(({ card, lines }) =>
    lines.map((line, row) => ({
      ...line,
      x: card.x + METRICS.padding,
      y: card.y + METRICS.title + 2 + row * METRICS.line,
    })),
  )
  const onArrows = arrows.flatMap(({ label, lines }) => {
    const top = label.y + (label.height - lines.length * METRICS.line) / 2
    return lines.map((line, row) => ({
      ...line,
      x: label.x + (label.width - line.width) / 2,
      y: top + row * METRICS.line,
    }))
  })
  return [...inStates, ...onArrows]
}

/** In reading order: each state, and then the words of the transitions that leave it. */
export function partsOf(outline: Outline, diagram: Diagram): Part[] {
  const words = linesIn(diagram).flatMap(({ words, x, y, transition: index = -1 }) => {
    const transition = outline.transitions[index]
    return words.flatMap(({ kind, name, ...word }): Part[] => {
      if (!transition || !name || kind === 'plain') return []
      const box = { x: x + word.x, y, width: word.width, height: METRICS.line }
      const from = transition.source.split('.').at(-1) || outline.id
      const label =
        kind === 'event' ? `${captionOf(transition)}, from ${from}` : `The ${kind} ${name}`
      return [{ kind, name, label, box, transition }]
    })
  })
  return diagram.states.flatMap(({ state, card }): Part[] => {
    const { path, name } = at(outline.states, state)
    return [
      {
        kind: 'state',
        name: path,
        label: `The state ${name}`,
        box: { ...card, height: METRICS.title },
      },
      ...words.filter(({ transition }) => transition?.source === path),
    ]
  })
}
