import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { stateOf, statesIn } from '../../core/nesting'
import type { Result } from '../../core/result'
import { analysisOf, type Analysis } from '../../explorer/analysis'
import { explore } from '../../explorer/explore'
import type { Graph } from '../../explorer/graph'
import type { Subject } from '../../explorer/probe'
import type { ChartConfig, Editing } from '../../games/editing'
import { findChart, stateTextsIn, type Parsed } from '../statechart/parse-text'
import type { Sources } from '../statechart/sources'
import { buildChart } from './build-chart'
import { differenceFrom, type Difference } from './difference'
import { LIMITS, TOO_LONG } from './limits'
import { readChart } from './read-chart'
import { readContext } from './read-context'
import { fieldsOf } from './read-fields'
import { warningsIn, type Warning } from './warnings'

/** All that a table needs to play an edited chart. It is plain data, since a worker makes it. */
export interface Playable {
  config: ChartConfig
  /** Where each state is written. */
  states: Sources['state']
  analysis: Analysis
  warnings: Warning[]
}

/** A chart that can be played, and what its edit did. */
export interface ChartReview extends Playable {
  /** The names in its `context` that are no fields of its own. */
  ignoredFields: string[]
  unreachable: string[]
  /** The states that have a way in which no run that was tried took. */
  unvisited: string[]
  deadEnds: string[]
  difference: Difference | null
}

/** The states that some transition leads to from the start, whatever its guard. */
function reachableIn({ root }: AnyStateMachine): Set<AnyStateNode> {
  const reached = new Set<AnyStateNode>()
  const targets = new Set<AnyStateNode>([root])
  for (const target of targets) {
    const inside = target.type === 'compound' ? target.initial.target : []
    const fallback = target.type === 'history' ? [target.parent ?? root] : []
    for (const next of [...inside, ...fallback]) targets.add(next)
    for (
      let node: AnyStateNode | undefined = target;
      node && !reached.has(node);
      node = node.parent
    ) {
      reached.add(node)
      const branches = [...[...node.transitions.values()].flat(), ...(node.always ?? [])]
      const regions = node.type === 'parallel' ? Object.values(node.states) : []
      for (const next of [...regions, ...branches.flatMap((branch) => branch.target ?? [])])
        targets.add(next)
    }
  }
  return reached
}

/** Whether no transition with a target can ever leave a leaf. */
function hasNoWayOut(node: AnyStateNode | undefined): boolean {
  if (!node) return true
  if (node.type === 'parallel' || (node.type === 'final' && node.parent?.parent)) return false
  const branches = [...[...node.transitions.values()].flat(), ...(node.always ?? [])]
  return branches.every(({ target }) => !target) && hasNoWayOut(node.parent)
}

/** The states that a chart strands, and those that it never leaves. */
function strandedIn(
  chart: AnyStateMachine,
  { situations }: Graph,
): Pick<ChartReview, 'unreachable' | 'unvisited' | 'deadEnds'> {
  const reachable = reachableIn(chart)
  const leaves = [...reachable].filter(({ type }) => type === 'atomic' || type === 'final')
  const stuck = situations.filter(({ edges, standing }) =>
    edges.length
      ? edges.every(({ outcomes }) => outcomes.length === 0)
      : standing.snapshot.status === 'done',
  )
  const ends = [
    ...leaves.filter(hasNoWayOut).map(({ key }) => key),
    ...stuck.map(({ standing }) => stateOf(standing.snapshot)),
  ]
  const isVisited = ({ path }: AnyStateNode): boolean =>
    situations.some(({ standing }) => standing.snapshot.matches(path.join('.')))
  return {
    unreachable: statesIn(chart.root)
      .filter((node) => !reachable.has(node))
      .map(({ key }) => key),
    unvisited: leaves
      .filter((leaf) => !leaf.always?.length && !isVisited(leaf))
      .map(({ key }) => key),
    deadEnds: [...new Set(ends)],
  }
}

interface Explored {
  parsed: Parsed
  subject: Subject
  graph: Graph
}

/** Reads a text, and explores its chart. That chart knows its lines, for naming a fault that shows only in play. */
export function explored(editing: Editing, text: string): Explored {
  if (text.length > LIMITS.characters) giveUp(TOO_LONG)
  const parsed = findChart(text)
  const config = readChart(editing, parsed, true)
  let subject: Subject
  try {
    subject = buildChart(editing, config)
  } catch (error) {
    return giveUp(`XState refuses this chart: ${(error as Error).message}`)
  }
  return { parsed, subject, graph: explore(editing, subject) }
}

function playableOf(
  editing: Editing,
  text: string,
  { parsed, subject, graph }: Explored,
): Playable {
  const states = Object.entries(stateTextsIn(text, parsed))
  return {
    config: readChart(editing, parsed),
    states: Object.fromEntries(
      states.map(([path, place]) => [path, { file: 'Your chart', ...place }]),
    ),
    analysis: analysisOf(editing, subject, graph),
    warnings: warningsIn(editing, parsed),
  }
}

/** Reads a text as a chart for this table, which is quick enough to follow typing. The text is never run. */
export function playableChart(editing: Editing, text: string): Result<Playable> {
  return attempt(() => playableOf(editing, text, explored(editing, text)))
}

/** Reads a text as a chart for this table, and compares it with the standard one. */
export function reviewChart(editing: Editing, text: string): Result<ChartReview> {
  return attempt(() => {
    const read = explored(editing, text)
    const { parsed, subject, graph } = read
    const wants = 'in the standard game it is'
    const standard = { chart: editing.chart, wants, comparesReports: true } as const
    return {
      ...playableOf(editing, text, read),
      ignoredFields: readContext(fieldsOf(parsed, 'the chart').get('context'), editing.fields)
        .ignored,
      ...strandedIn(subject.chart, graph),
      difference: differenceFrom(editing, subject, standard).difference,
    }
  })
}
