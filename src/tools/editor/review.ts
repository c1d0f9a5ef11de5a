import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { stateOf, statesIn } from '../../core/nesting'
import { at, type Result } from '../../core/result'
import type { Editing, Exercise, StateConfig } from '../../games/editing'
import type { Odds } from '../../games/what-if'
import type { Sources } from '../statechart/sources'
import { findChart, stateTextsIn } from '../statechart/parse-text'
import { buildChart } from './build-chart'
import { differenceBetween } from './difference'
import { LIMITS, TOO_LONG } from './limits'
import { readChart, statesOf } from './read-chart'
import { linkFor, pressesFrom, situationsOf, type Press } from './search'
import { standardText } from './standard-text'

/** The shortest run on which an edited chart plays differently from the standard one. */
export interface Difference {
  presses: Press[]
  /** The parameters of the practice link that it is played on. */
  link: string
  /** What is different at its end. */
  words: string
}

/** An edit's exact odds, or why it has none, beside the standard game's. */
export type Comparison = Record<'yours' | 'standard', Result<Odds>>

/** A chart that can be played, and what its edit did. It is plain data, since a worker makes it. */
export interface Review {
  config: StateConfig
  states: Sources['state']
  unreachable: string[]
  /** They have a way in, but no run that was tried took it. */
  unvisited: string[]
  deadEnds: string[]
  difference: Difference | null
  odds: Comparison | null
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

/** Searches the edited chart alone, which also meets any action that cannot run. */
function explore(
  editing: Editing,
  chart: AnyStateMachine,
): Pick<Review, 'unreachable' | 'unvisited' | 'deadEnds'> {
  const reachable = reachableIn(chart)
  const leaves = [...reachable].filter(({ type }) => type === 'atomic' || type === 'final')
  const ends = new Set(leaves.filter(hasNoWayOut).map(({ key }) => key))
  let unvisited = leaves.filter(({ always }) => !always?.length)
  for (const { snapshots } of situationsOf(editing, [chart])) {
    const snapshot = at(snapshots, 0)
    if (pressesFrom(editing, snapshot).length === 0) ends.add(stateOf(snapshot))
    unvisited = unvisited.filter(({ path }) => !snapshot.matches(path.join('.')))
  }
  return {
    unreachable: statesIn(chart.root)
      .filter((node) => !reachable.has(node))
      .map(({ key }) => key),
    unvisited: unvisited.map(({ key }) => key),
    deadEnds: [...ends],
  }
}

function firstDifference(
  editing: Editing,
  chart: AnyStateMachine,
  other: AnyStateMachine,
  name?: string,
): Difference | null {
  for (const situation of situationsOf(editing, [chart, other])) {
    const words = differenceBetween(
      editing,
      at(situation.snapshots, 0),
      at(situation.snapshots, 1),
      name,
    )
    if (words) return { presses: situation.presses, link: linkFor(editing, situation), words }
  }
  return null
}

/** The standard chart, with an exercise's answer in it. */
export function answerTo(editing: Editing, { answer }: Pick<Exercise, 'answer'>): StateConfig {
  const config = readChart(editing, findChart(standardText(editing.chart)))
  const states = new Map(statesOf(config))
  answer((name) => states.get(name) ?? {})
  return config
}

function markExercise(editing: Editing, chart: AnyStateMachine, exercise: Exercise): string | null {
  const compared = attempt(() =>
    firstDifference(editing, chart, buildChart(editing, answerTo(editing, exercise)), 'the answer'),
  )
  if (!compared.ok) return compared.problem
  if (!compared.value) return exercise.faultInForm?.(chart) || null
  const { presses, words } = compared.value
  return `It first differs ${presses.length ? `after: ${presses.map(({ label }) => label).join(', ')}` : 'at the start'}. ${words}`
}

function compareOdds(
  { oddsOf, chart: standard }: Editing,
  chart: AnyStateMachine,
): Comparison | null {
  return oddsOf ? { yours: oddsOf(chart), standard: oddsOf(standard) } : null
}

function build(editing: Editing, config: StateConfig): AnyStateMachine {
  try {
    return buildChart(editing, config)
  } catch (error) {
    return giveUp(`XState refuses this chart: ${(error as Error).message}`)
  }
}

/** Reads a text as a chart for this table, and tries it out. The text is never run. */
export function reviewChart(editing: Editing, text: string): Result<Review> {
  return attempt(() => {
    if (text.length > LIMITS.characters) giveUp(TOO_LONG)
    const parsed = findChart(text)
    const config = readChart(editing, parsed)
    const chart = build(editing, readChart(editing, parsed, true))
    const states = Object.entries(stateTextsIn(text, parsed))
    return {
      config,
      states: Object.fromEntries(
        states.map(([path, place]) => [path, { file: 'Your chart', ...place }]),
      ),
      ...explore(editing, chart),
      difference: firstDifference(editing, chart, editing.chart),
      odds: compareOdds(editing, chart),
      exercises: editing.exercises.map((exercise) => markExercise(editing, chart, exercise)),
    }
  })
}

/** Only a text's odds, which are quick enough to follow typing. */
export function oddsIn(editing: Editing, text: string): Result<Comparison | null> {
  return attempt(() => {
    if (text.length > LIMITS.characters) giveUp(TOO_LONG)
    return compareOdds(editing, build(editing, readChart(editing, findChart(text))))
  })
}
