import type { ELK, ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs/lib/elk-api'
import type { AnyStateMachine } from 'xstate'
import {
  METRICS,
  type Arrow,
  type Rectangle,
  type Diagram,
  type Diagrams,
  type Line,
} from './diagram'
import { linesFor, linesInside, widthOf } from './lines'
import { childrenOf, hasFrame, isInside, outlineOf } from './outline'
import type { Outline, StateOutline } from './outline'

/** ELK does not hand these down, so every parent gets them. */
const SPACING = {
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.nodeSelfLoop': '24',
  'elk.spacing.labelNode': '0',
  'elk.layered.spacing.nodeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.layered.thoroughness': '50',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
}

const widest = (lines: Line[]): number => Math.max(0, ...lines.map(({ width }) => width))
const cardId = (path: string): string => `card ${path}`
const frameId = (path: string): string => `frame ${path}`

/** A parent's card is a node of its own, so that arrows keep clear of its words. */
function nodeFor(outline: Outline, state: StateOutline, isFull: boolean): ElkNode {
  const lines = linesInside(outline, state, isFull)
  const isRound = state.type === 'history'
  const words = Math.max(widthOf(state.title, METRICS.titleText) + 18, widest(lines))
  const card = {
    id: cardId(state.path),
    width: isRound ? METRICS.title : words + 2 * METRICS.padding,
    height: METRICS.title + (lines.length && lines.length * METRICS.line + METRICS.padding),
  }
  // An empty label on the left keeps room for the initial state's dot.
  const placement = { 'elk.nodeLabels.placement': 'OUTSIDE H_LEFT V_TOP H_PRIORITY' }
  const labels = state.isInitial
    ? [{ text: ' ', width: 26, height: 20, layoutOptions: placement }]
    : []
  const children = childrenOf(outline, state).map((child) => nodeFor(outline, child, isFull))
  if (!children.length) return { ...card, labels }
  const isFramed = state.parent !== null || hasFrame(outline)
  return {
    id: frameId(state.path),
    labels,
    children: isFramed ? [card, ...children] : children,
    layoutOptions: { ...SPACING, 'elk.padding': '[top=0,left=12,bottom=9,right=12]' },
  }
}

/** One edge for each pair of states. It runs the way they were written, whichever way it points. */
function edgesOf(outline: Outline): { edge: ElkExtendedEdge; isBack: boolean; lines: Line[] }[] {
  const { states } = outline
  const isParent = (path: string): boolean => states.some(({ parent }) => parent === path)
  // Between a parent and a state inside it, the arrow meets the parent's card.
  const end = (path: string, other: string): string =>
    isParent(path) && !isInside(other, path) ? frameId(path) : cardId(path)
  return states.flatMap(({ path: from }, fromIndex) =>
    states.flatMap(({ path: to }, toIndex) => {
      const lines = linesFor(outline, (one) => one.source === from && one.targets.includes(to))
      if (!lines.length) return []
      const isBack = fromIndex > toIndex
      const [upper, lower] = isBack ? [to, from] : [from, to]
      const label = {
        text: ' ',
        width: widest(lines),
        height: lines.length * METRICS.line,
        layoutOptions: { 'elk.edgeLabels.inline': 'true' },
      }
      const [sources, targets] = [[end(upper, lower)], [end(lower, upper)]]
      return { edge: { id: `${from} > ${to}`, sources, targets, labels: [label] }, isBack, lines }
    }),
  )
}

/** Edges that are never drawn. They keep a card above its children, and parallel regions in a column. */
function spacersOf(outline: Outline): ElkExtendedEdge[] {
  return outline.states.flatMap((state) => {
    if (state.parent === null && !hasFrame(outline)) return []
    const ids = childrenOf(outline, state).map((child) => nodeFor(outline, child, true).id)
    return ids.map((id, index) => {
      const above = (state.type === 'parallel' && ids[index - 1]) || cardId(state.path)
      return { id: `above ${id}`, sources: [above], targets: [id] }
    })
  })
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape = {}): Rectangle {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  }
}

function nodesIn({ children = [] }: ElkNode): ElkNode[] {
  return children.flatMap((child) => [child, ...nodesIn(child)])
}

/** Places every state inside its parent, and every label clear of all else, from the top down. */
async function layOut(elk: ELK, outline: Outline, isFull: boolean): Promise<Diagram> {
  const edges = edgesOf(outline)
  const graph = await elk.layout<ElkNode>({
    id: 'diagram',
    children: outline.states.slice(0, 1).map((root) => nodeFor(outline, root, isFull)),
    edges: [...edges.map(({ edge }) => edge), ...spacersOf(outline)],
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.padding': '[top=4,left=8,bottom=4,right=8]',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  })
  const nodes = new Map(nodesIn(graph).map((node) => [node.id, node]))
  const states = outline.states.flatMap((state, index) => {
    const [card, frame] = [nodes.get(cardId(state.path)), nodes.get(frameId(state.path))]
    if (!card) return []
    const lines = linesInside(outline, state, isFull)
    return { state: index, card: boxOf(card), lines, frame: frame && boxOf(frame) }
  })
  const arrows = edges.map(({ edge: { id }, isBack, lines }): Arrow => {
    const { sections = [], labels = [] } = graph.edges?.find((edge) => edge.id === id) ?? {}
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))
    return { points: isBack ? points.reverse() : points, label: boxOf(labels[0]), lines }
  })
  const { width, height } = boxOf(graph)
  return { width, height, states, arrows }
}

/** Every way that the panel can draw a chart. */
export async function diagramsOf(elk: ELK, chart: AnyStateMachine): Promise<Diagrams> {
  const outline = outlineOf(chart)
  return { plain: await layOut(elk, outline, false), full: await layOut(elk, outline, true) }
}
