import { at } from '../../core/result'
import { METRICS } from './diagram'
import type { Rectangle, Diagram, Line, Coordinates, Size, StateShape } from './diagram'
import type { Outline } from './outline'
import { linesIn } from './parts'
import { isRegion, pathThrough, radiusOf } from './strokes'

/** A shape, by its SVG path data. */
interface Shape {
  path: string
  fill?: string
  stroke?: string
  dashes?: number[]
}

/** A line of text, by the left end or the middle of its baseline. */
export interface Label extends Coordinates {
  size: number
  anchor: 'start' | 'middle'
  runs: { text: string; colour: string; isBold: boolean }[]
}

/** A diagram for paper: light, at rest, and made only of what both SVG and a canvas can draw. */
export interface Picture extends Size {
  title: string
  shapes: Shape[]
  labels: Label[]
}

/** The width of every stroke. */
export const STROKE = 1.25

const MARGIN = 16
const COLOURS = {
  paper: '#ffffff',
  ink: '#1c2420',
  line: '#55605a',
  frame: '#9aa39d',
  leaf: '#ffe9a8',
  parent: '#e9e4d4',
  guard: '#0c6342',
  action: '#7a3fc4',
}

function rounded({ x, y, width, height }: Rectangle, radius: number, lower = radius): string {
  const turn = (r: number, dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${r * dx} ${r * dy}`
  return [
    `M${x + radius} ${y}H${x + width - radius}${turn(radius, 1, 1)}`,
    `V${y + height - lower}${turn(lower, -1, 1)}H${x + lower}${turn(lower, -1, -1)}`,
    `V${y + radius}${turn(radius, 1, -1)}Z`,
  ].join('')
}

function arrowThrough(points: Coordinates[]): Shape[] {
  const [from, tip] = points.slice(-2)
  if (!from || !tip) return []
  const length = Math.hypot(tip.x - from.x, tip.y - from.y) || 1
  const [dx, dy] = [(tip.x - from.x) / length, (tip.y - from.y) / length]
  const barb = (side: number): string =>
    `L${tip.x - 9 * dx + side * dy} ${tip.y - 9 * dy - side * dx}`
  return [
    { path: pathThrough(points), stroke: COLOURS.line },
    { path: `M${tip.x} ${tip.y}${barb(4)}${barb(-4)}Z`, fill: COLOURS.line },
  ]
}

function shapesOf(outline: Outline, { state: index, card, frame, lines }: StateShape): Shape[] {
  const state = at(outline.states, index)
  const radius = radiusOf(state)
  const head = rounded({ ...card, height: METRICS.title }, radius, lines.length ? 0 : radius)
  const shapes: Shape[] = [
    { path: rounded(card, radius), fill: COLOURS.paper },
    { path: head, fill: frame ? COLOURS.parent : state.isTransient ? COLOURS.paper : COLOURS.leaf },
    { path: rounded(card, radius), stroke: COLOURS.line, dashes: state.isTransient ? [4, 3] : [] },
  ]
  if (frame) {
    const dashes = isRegion(outline, state) ? [9, 5] : []
    shapes.unshift({ path: rounded(frame, 12), stroke: COLOURS.frame, dashes })
  }
  if (state.type === 'final') {
    const ring = { x: card.x + 3, y: card.y + 3, width: card.width - 6, height: card.height - 6 }
    shapes.push({ path: rounded(ring, 5), stroke: COLOURS.line })
  }
  if (state.isInitial) {
    const { x, y: top } = frame ?? card
    const y = top + METRICS.title / 2
    const dot = rounded({ x: x - 25, y: y - 4.5, width: 9, height: 9 }, 4.5)
    shapes.push(
      { path: dot, fill: COLOURS.line },
      ...arrowThrough([
        { x: x - 21, y },
        { x, y },
      ]),
    )
  }
  return shapes
}

function labelOf({ words, width, x, y }: Line & Coordinates, anchor: Label['anchor']): Label {
  const runs = words.map(({ text, kind }, place) => ({
    text: place ? ` ${text}` : text,
    colour: kind === 'event' ? COLOURS.ink : kind === 'plain' ? COLOURS.line : COLOURS[kind],
    isBold: kind === 'event',
  }))
  const left = x + (anchor === 'middle' ? width / 2 : 2)
  return { x: left, y: y + METRICS.line - 5, size: METRICS.text, anchor, runs }
}

function withMargin({ width, height, states, arrows }: Diagram): Diagram {
  const move = <Place extends Coordinates>(place: Place): Place => ({
    ...place,
    x: place.x + MARGIN,
    y: place.y + MARGIN,
  })
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    states: states.map((one) => ({
      ...one,
      card: move(one.card),
      frame: one.frame && move(one.frame),
    })),
    arrows: arrows.map((one) => ({ ...one, points: one.points.map(move), label: move(one.label) })),
  }
}

/**
 * A diagram as plain shapes and labels, for a file. The shapes are listed from the back to the front,
 * and the labels go over them all.
 */
export function pictureOf(outline: Outline, diagram: Diagram): Picture {
  const page = withMargin(diagram)
  const { width, height, states, arrows } = page
  const names = states.map(({ state, card }): Label => ({
    x: card.x + card.width / 2,
    y: card.y + 18,
    size: METRICS.titleText,
    anchor: 'middle',
    runs: [{ text: at(outline.states, state).title, colour: COLOURS.ink, isBold: true }],
  }))
  return {
    title: `The ${outline.id} machine`,
    width,
    height,
    shapes: [
      { path: `M0 0H${width}V${height}H0Z`, fill: COLOURS.paper },
      ...states.flatMap((shape) => shapesOf(outline, shape)),
      ...arrows.flatMap(({ points }) => arrowThrough(points)),
      ...arrows.map(({ label }) => ({ path: rounded(label, 4), fill: COLOURS.paper })),
    ],
    labels: [
      ...names,
      ...linesIn({ ...page, arrows: [] }).map((line) => labelOf(line, 'start')),
      ...linesIn({ ...page, states: [] }).map((line) => labelOf(line, 'middle')),
    ],
  }
}
