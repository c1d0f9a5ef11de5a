import { Graph, layout } from '@dagrejs/dagre'
import { ANY_STATE, captionOf, conditionOf } from './outline'
import type { Outline, StateOutline, TransitionOutline } from './outline'
import { routeAll, strayOf, type Box, type Point } from './routes'

/** The height of a line of text, and of a state's title, in the diagram's units. */
export const METRICS = { line: 15, title: 26, padding: 8 }

/** One line of text, and the transition that it stands for. */
export interface Line {
  text: string
  transition?: TransitionOutline
}

/** A state's box. Transitions that go nowhere are lines inside it, as in UML. */
export interface StateBox extends Box {
  state: StateOutline
  lines: Line[]
}

/** All the transitions from one state to another, as one arrow. */
interface Arrow {
  path: string
  label: Box
  lines: Line[]
}

/** A machine, ready to draw. */
export interface Diagram {
  width: number
  height: number
  states: StateBox[]
  arrows: Arrow[]
  /** The dots that mark initial states. */
  starts: Point[]
}

/** The width of some text, as a title or as an ordinary line. */
export type Measure = (text: string, isTitle: boolean) => number

const ATTEMPTS = 16
const ROOT: StateOutline = {
  name: ANY_STATE,
  description: '',
  isPassing: false,
  isInitial: false,
  invokes: [],
}

function linesInside(outline: Outline, { name, invokes }: StateOutline): Line[] {
  const staying = outline.transitions.filter(({ source, target }) => source === name && !target)
  return [
    ...invokes.map((actor) => ({ text: `invoke / ${actor}` })),
    ...staying.map((transition) => ({ text: captionOf(transition), transition })),
  ]
}

/** Arrows back up run side by side, so there a guard goes under its event to save width. */
function linesAlong(transition: TransitionOutline, isBack: boolean): Line[] {
  const texts =
    isBack && transition.guard
      ? [transition.event, conditionOf(transition)]
      : [captionOf(transition)]
  return texts.map((text) => ({ text, transition }))
}

function cornered({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** One of dagre's layouts, and how far its arrows stray sideways. `turn` reorders the arrows. */
function attempt(outline: Outline, measure: Measure, turn: number): Diagram & { stray: number } {
  const widest = (lines: Line[]): number =>
    Math.max(0, ...lines.map(({ text }) => measure(text, false)))
  const graph = new Graph({ multigraph: true })
  graph.setGraph({ nodesep: 18, edgesep: 12, ranksep: 42, marginx: 30, marginy: 8 })

  const hasRoot = outline.transitions.some(({ source }) => source === ANY_STATE)
  const boxes = [...outline.states, ...(hasRoot ? [ROOT] : [])].map((state) => {
    const lines = linesInside(outline, state)
    graph.setNode(state.name, {
      width: Math.max(measure(state.name, true) + 16, widest(lines)) + 2 * METRICS.padding,
      height: METRICS.title + (lines.length && lines.length * METRICS.line + METRICS.padding),
    })
    return { state, lines }
  })

  const order = (name: string): number => boxes.findIndex(({ state }) => state.name === name)
  const edges = boxes.flatMap(({ state: { name: from } }) => {
    const leaving = outline.transitions.filter(({ source }) => source === from)
    return [...new Set(leaving.flatMap(({ target }) => target ?? []))].map((to) => {
      // An arrow back to an earlier state is laid out forwards, so states keep their written order.
      const isBack = order(from) > order(to)
      const id = { v: isBack ? to : from, w: isBack ? from : to, name: `${from}>${to}` }
      const lines = leaving
        .filter(({ target }) => target === to)
        .flatMap((one) => linesAlong(one, isBack))
      return { id, from, to, isBack, lines }
    })
  })
  for (const { id, lines } of [...edges.slice(turn), ...edges.slice(0, turn)]) {
    const size = { width: widest(lines) + METRICS.padding, height: lines.length * METRICS.line + 2 }
    graph.setEdge(id, { ...size, labelpos: 'c' })
  }

  layout(graph)

  const states = boxes.map((box) => ({ ...box, ...cornered(graph.node(box.state.name) as Box) }))
  const boxOf = (name: string): Box => states[order(name)] ?? cornered({})
  const courses = edges.map(({ id, from, to, isBack, lines }) => {
    const edge = graph.edge(id) as Box & { points: Point[] }
    const points = isBack ? edge.points.toReversed() : edge.points
    const via = from === to ? points : points.slice(1, -1)
    return { from: boxOf(from), to: boxOf(to), via, label: cornered(edge), lines }
  })
  const paths = routeAll(courses, [...states, ...courses.map(({ label }) => label)])
  const arrows = courses.map(({ label, lines }, index) => ({
    path: paths[index] ?? '',
    label,
    lines,
  }))
  const starts = states
    .filter(({ state }) => state.isInitial)
    .map(({ x, y }) => ({ x, y: y + METRICS.title / 2 }))
  const { width, height } = graph.graph() as Box
  return {
    width,
    height,
    states,
    arrows,
    starts,
    stray: courses.reduce((sum, course) => sum + strayOf(course), 0),
  }
}

/**
 * Places every state and label, from the top down, so that none overlaps another. Which arrows
 * dagre crosses depends on the order that it is given them in, so the straightest of a few is kept.
 */
export function layOut(outline: Outline, measure: Measure): Diagram {
  const attempts = Array.from({ length: ATTEMPTS }, (_, turn) => attempt(outline, measure, turn))
  return attempts.reduce((best, next) => (next.stray < best.stray ? next : best))
}
