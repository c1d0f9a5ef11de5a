import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { stateOf, statesIn } from '../../core/nesting'
import { at, type Result } from '../../core/result'
import type { Editing, Exercise, Play } from '../../games/editing'
import type { Sources } from '../statechart/sources'
import { findChart, stateTextsIn } from '../statechart/parse-text'
import { buildChart, tryStep } from './build-chart'
import { differenceBetween } from './difference'
import { LIMITS, TOO_LONG } from './limits'
import { readChart, type StateConfig } from './read-chart'
import { inputFor, linkFor, pressesFrom, situationsOf, waitsIn, type Press } from './search'

/** The shortest run on which an edited chart plays differently from the standard one. */
export interface Difference {
  presses: Press[]
  /** The parameters of the practice link that it is played on. */
  link: string
  /** What is different at its end. */
  words: string
}

/** A chart that can be played, and what its edit did. It is plain data, since a worker makes it. */
export interface Review {
  config: StateConfig
  states: Sources['state']
  unreachable: string[]
  /** They have a way in, but no run that was tried took it. */
  unvisited: string[]
  deadEnds: string[]
  difference: Difference | null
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

function firstDifference(editing: Editing, chart: AnyStateMachine): Difference | null {
  for (const situation of situationsOf(editing, [chart, editing.chart])) {
    const words = differenceBetween(editing, at(situation.snapshots, 0), at(situation.snapshots, 1))
    if (words) return { presses: situation.presses, link: linkFor(editing, situation), words }
  }
  return null
}

function markExercise(
  editing: Editing,
  chart: AnyStateMachine,
  { check }: Exercise,
): string | null {
  const sure = (step: Result<AnyMachineSnapshot>): AnyMachineSnapshot =>
    step.ok ? step.value : giveUp(step.problem)
  const play: Play<AnyStateMachine> = (link, ...events) =>
    events.reduce(
      (snapshot: AnyMachineSnapshot, sent: Press['event'] | 'wait') => {
        const event = sent === 'wait' ? waitsIn(snapshot)[0]?.event : sent
        return event && snapshot.can(event) ? sure(tryStep(chart, { snapshot, event })) : snapshot
      },
      sure(tryStep(chart, { input: inputFor(editing, link) })),
    )
  const marked = attempt(() => check(play, chart) ?? null)
  return marked.ok ? marked.value : marked.problem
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
    const chart = build(editing, config)
    const states = Object.entries(stateTextsIn(text, parsed))
    return {
      config,
      states: Object.fromEntries(
        states.map(([path, place]) => [path, { file: 'Your chart', ...place }]),
      ),
      ...explore(editing, chart),
      difference: firstDifference(editing, chart),
      exercises: editing.exercises.map((exercise) => markExercise(editing, chart, exercise)),
    }
  })
}
