import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { stateOf, statesIn } from '../../core/nesting'
import type { Result } from '../../core/result'
import { analysisOf, type Analysis } from '../../explorer/analysis'
import type { Move } from '../../explorer/explorable'
import { explore, firstDifference, linkFor, type Subject } from '../../explorer/explore'
import type { Graph } from '../../explorer/graph'
import type { ChartConfig, Editing, Exercise, StateConfig } from '../../games/editing'
import { findChart, stateTextsIn, type Parsed } from '../statechart/parse-text'
import type { Sources } from '../statechart/sources'
import { buildChart } from './build-chart'
import { differenceBetween } from './difference'
import { LIMITS, TOO_LONG } from './limits'
import { readChart, statesOf } from './read-chart'
import { readContext } from './read-context'
import { fieldsOf } from './read-fields'
import { standardText } from './standard-text'

/** The shortest run on which an edited chart plays differently from the standard one. */
export interface Difference {
  presses: Move[]
  /** The parameters of the practice link that it is played on. */
  link: string
  /** What is different at its end. */
  words: string
}

/** A chart that can be played, and what its edit did. It is plain data, since a worker makes it. */
export interface Review {
  config: ChartConfig
  /** The names in its `context` that are no fields of its own. */
  ignoredFields: string[]
  states: Sources['state']
  unreachable: string[]
  /** They have a way in, but no run that was tried took it. */
  unvisited: string[]
  deadEnds: string[]
  difference: Difference | null
  analysis: Analysis
  /** For each of the game's exercises, what is still wrong; null if it is solved. */
  exercises: (string | null)[]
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
): Pick<Review, 'unreachable' | 'unvisited' | 'deadEnds'> {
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

function differenceFrom(
  editing: Editing,
  subject: Subject,
  other: Subject,
  name?: string,
): Difference | null {
  const first = firstDifference(editing, [subject, other], (...met) =>
    differenceBetween(editing, ...met, name),
  )
  return first
    ? { presses: first.run.moves, link: linkFor(editing, first.run), words: first.found }
    : null
}

/** The standard chart, with an exercise's answer in it. */
export function answerTo(editing: Editing, { answer }: Pick<Exercise, 'answer'>): StateConfig {
  const config = readChart(editing, findChart(standardText(editing.chart)))
  const states = new Map(statesOf(config))
  answer((name) => states.get(name) ?? {})
  return config
}

function markExercise(editing: Editing, subject: Subject, exercise: Exercise): string | null {
  const compared = attempt(() =>
    differenceFrom(
      editing,
      subject,
      buildChart(editing, answerTo(editing, exercise)),
      'the answer',
    ),
  )
  if (!compared.ok) return compared.problem
  if (!compared.value) return exercise.faultInForm?.(subject.chart) || null
  const { presses, words } = compared.value
  return `It first differs ${presses.length ? `after: ${presses.map(({ label }) => label).join(', ')}` : 'at the start'}. ${words}`
}

/** Reads a text, and explores its chart. That chart knows its lines, for naming a fault that shows only in play. */
function explored(
  editing: Editing,
  text: string,
): { parsed: Parsed; subject: Subject; graph: Graph } {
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

/** Reads a text as a chart for this table, and tries it out. The text is never run. */
export function reviewChart(editing: Editing, text: string): Result<Review> {
  return attempt(() => {
    const { parsed, subject, graph } = explored(editing, text)
    const states = Object.entries(stateTextsIn(text, parsed))
    return {
      config: readChart(editing, parsed),
      ignoredFields: readContext(fieldsOf(parsed, 'the chart').get('context'), editing.fields)
        .ignored,
      states: Object.fromEntries(
        states.map(([path, place]) => [path, { file: 'Your chart', ...place }]),
      ),
      ...strandedIn(subject.chart, graph),
      analysis: analysisOf(editing, subject, graph),
      difference: differenceFrom(editing, subject, editing),
      exercises: editing.exercises.map((exercise) => markExercise(editing, subject, exercise)),
    }
  })
}

/** Only a text's analysis, which is quick enough to follow typing. */
export function analyseText(editing: Editing, text: string): Result<Analysis> {
  return attempt(() => {
    const { subject, graph } = explored(editing, text)
    return analysisOf(editing, subject, graph)
  })
}
