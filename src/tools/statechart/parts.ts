import type { AnyTransitionDefinition } from 'xstate'
import { at } from '../../core/result'
import { METRICS, type Rectangle, type Diagram, type Line, type Coordinates } from './diagram'
import { unionOf } from './framing'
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
  box: Rectangle
  transition?: TransitionOutline
}

/** Every line of text in a diagram, with its top left corner. */
export function linesIn({ states, arrows }: Diagram): (Line & Coordinates)[] {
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

/** A ring's distance from what it goes around. */
const RING = 2

/** The boxes that go around a state's card, given its path, or around each caption of a transition. */
export function boxesOf(
  { states, transitions }: Outline,
  diagram: Diagram,
  part: string | AnyTransitionDefinition | undefined,
): Rectangle[] {
  const cards = diagram.states.filter(({ state }) => at(states, state).path === part)
  const index = transitions.findIndex(({ definition }) => definition === part)
  const captions: Rectangle[] = []
  for (const { transition, isRunOn, x, y, width } of part ? linesIn(diagram) : []) {
    if (transition !== index) continue
    const line = { x, y, width, height: METRICS.line }
    captions.push(unionOf(line, (isRunOn && captions.pop()) || line))
  }
  return [...cards.map(({ card }) => card), ...captions].map(({ x, y, width, height }) => ({
    x: x - RING,
    y: y - RING,
    width: width + 2 * RING,
    height: height + 2 * RING,
  }))
}

/**
 * The parts of a diagram that can be chosen, in reading order: each state, and then the words of the
 * transitions that leave it.
 */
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
