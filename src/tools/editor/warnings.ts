// The mistakes that leave a chart playable, though not as its writer meant.
import { quote } from '../../core/attempt'
import { statesIn } from '../../core/nesting'
import type { Branch, Editing, Named } from '../../games/editing'
import type { Parsed } from '../statechart/parse-text'
import { readChart } from './read-chart'
import { didYouMean } from './spelling'
import { placedStatesIn, stateAimedAt, type PlacedState } from './targets'
import { brokenInXState5 } from './xstate-4'

/** A mistake that does not stop a chart from being played. Its text reads on from “Line 12: ”. */
export interface Warning {
  line: number
  text: string
}

/** One state, with all the states of its chart, and the tags that its table acts on. */
type Place = PlacedState & { all: readonly PlacedState[]; tableTags: readonly string[] }

const lineOf = ({ meta }: Pick<Branch, 'meta'>): number => meta?.line ?? 1

function branchListsOf({ state }: Place): Branch[][] {
  const { on = {}, after = {}, always = [], onDone = [] } = state
  return [...Object.values(on), ...Object.values(after), always, onDone]
}

function targetsOf({ target = [] }: Branch, { all, path }: Place): PlacedState[] {
  return [target].flat().flatMap((one) => stateAimedAt(all, { source: path, target: one }) ?? [])
}

/** The conditions that must all hold for a guard to pass, each as a text that is the same wherever it is written. */
function conditionsOf(guard: Named | undefined): string[] {
  if (!guard) return []
  if (typeof guard === 'object' && guard.type === 'and')
    return (guard.params.guards as Named[]).flatMap(conditionsOf)
  return [JSON.stringify(guard, (key, part: unknown) => (key === 'line' ? undefined : part))]
}

/** Branches that are never taken, because an earlier one of the same list passes whenever they would. */
function* shadowedBranches(place: Place): Generator<Warning> {
  for (const branches of branchListsOf(place))
    for (const [index, branch] of branches.entries()) {
      const needed = conditionsOf(branch.guard)
      const above = branches
        .slice(0, index)
        .find(({ guard }) => conditionsOf(guard).every((one) => needed.includes(one)))
      if (!above) continue
      const cause = above.guard
        ? 'passes whenever this one would. Branches are tried in order, so put the narrower guard first.'
        : 'has no guard. Branches are tried in order, so put the one with no guard last.'
      yield {
        line: lineOf(branch),
        text: `this branch is never taken, because the one on line ${lineOf(above)} comes first and ${cause}`,
      }
    }
}

/** Whether a list of branches always takes one, and that one always exits the state. */
function alwaysExits(branches: readonly Branch[], place: Place): boolean {
  const isOutside = ({ path }: PlacedState): boolean =>
    place.path.some((name, depth) => path[depth] !== name)
  const tried = branches.slice(0, branches.findIndex(({ guard }) => !guard) + 1)
  return tried.length > 0 && tried.every((branch) => targetsOf(branch, place).some(isOutside))
}

/** Events and timers that come too late, because an `always` or a shorter timer has always left their state. */
function* lateTransitions(place: Place): Generator<Warning> {
  const { on = {}, after = {}, always = [] } = place.state
  // Keys that are whole numbers come in rising order.
  const timers = Object.values(after)
  const leaving = [always, ...timers].find((branches) => alwaysExits(branches, place))
  if (!leaving) return
  const isAtOnce = leaving === always
  const late = isAtOnce
    ? [...Object.values(on), ...timers]
    : timers.slice(timers.indexOf(leaving) + 1)
  const cause = `the ${isAtOnce ? '“always”' : 'shorter timer'} on line ${lineOf(leaving[0] ?? {})}`
  for (const [first] of late)
    if (first)
      yield {
        line: lineOf(first),
        text: `this transition is never taken, because ${cause} leaves the state ${isAtOnce ? 'as soon as it is entered' : 'first'}.`,
      }
}

function* timersThatFireOnce(place: Place): Generator<Warning> {
  for (const branch of Object.values(place.state.after ?? {}).flat())
    if (!branch.reenter && targetsOf(branch, place).some(({ state }) => state === place.state))
      yield {
        line: lineOf(branch),
        text: 'this timer is aimed at its own state, and fires only once, because the state is not entered again. Add reenter: true to start it afresh, or leave out the target if once is enough.',
      }
}

function* repeatedId({ state, all }: Place): Generator<Warning> {
  const { id, meta } = state
  const before = all.slice(
    0,
    all.findIndex((one) => one.state === state),
  )
  // A state with no id of its own has the chart's, followed by its path.
  const other =
    before.find((one) => one.state.id === id) ??
    all.find((one) => !one.state.id && [all[0]?.state.id, ...one.path].join('.') === id)
  if (id === undefined || !other) return
  yield {
    line: meta?.keys.id ?? lineOf(state),
    text: `the id ${quote(id)} is used twice, since ${other.path.length ? quote(other.path.join('.')) : 'the chart'} has it too. XState cannot tell the two apart, so give each an id of its own.`,
  }
}

function canBeDone({ type, states = {} }: PlacedState['state']): boolean {
  const children = Object.values(states).filter((child) => child.type !== 'history')
  return type === 'parallel'
    ? children.every((child) => child.type === 'final' || canBeDone(child))
    : children.some((child) => child.type === 'final')
}

/** Keys that a state or a transition may have, but that do nothing where they stand. */
function* idleKeys(place: Place): Generator<Warning> {
  const { state, path } = place
  const isHistory = state.type === 'history' || (!state.type && !state.states && state.history)
  const parts: [Pick<Branch, 'meta'>, Record<string, string | false>][] = [
    [
      state,
      {
        context: path.length > 0 && 'A chart has one context, at its top.',
        initial:
          (state.type === 'parallel' && 'A parallel state enters all of its states at once.') ||
          (!state.states && 'This state has no “states” inside it to choose from.'),
        target:
          !isHistory &&
          'A target belongs to a transition, inside “on”, “always”, “after” or “onDone”.',
        history: !isHistory && "Give this state a child with type: 'history', and aim at that.",
        onDone:
          (!path.length && 'When the chart itself is done, it stops.') ||
          (!canBeDone(state) &&
            `It waits for a state with type: 'final' ${state.type === 'parallel' ? 'in each region' : 'directly inside this one'}.`),
      },
    ],
    ...branchListsOf(place)
      .flat()
      .map((branch): (typeof parts)[number] => [
        branch,
        {
          cond:
            branch.meta?.keys.guard !== undefined &&
            'It is XState 4’s word for “guard”. To test both, write guard: and([…]).',
          reenter: !branch.reenter && 'Write true, without quotes.',
          context: 'To change a field, write actions: assign({ … }).',
        },
      ]),
  ]
  for (const [{ meta }, reasons] of parts)
    for (const [key, reason] of Object.entries(reasons)) {
      const line = meta?.keys[key]
      if (line && reason) yield { line, text: `“${key}” does nothing here. ${reason}` }
    }
}

function* misspeltTags({ state, tableTags }: Place): Generator<Warning> {
  for (const tag of state.tags ?? []) {
    const offer = !tableTags.includes(tag) && didYouMean(tag, tableTags)
    if (offer)
      yield {
        line: state.meta?.keys.tags ?? lineOf(state),
        text: `the table does nothing with the tag ${quote(tag)}.${offer}`,
      }
  }
}

const FINDERS = [
  shadowedBranches,
  lateTransitions,
  timersThatFireOnce,
  repeatedId,
  idleKeys,
  misspeltTags,
]

/** The mistakes in a written chart that can still be played, in the order of their lines. */
export function warningsIn(editing: Editing, parsed: Parsed): Warning[] {
  const all = placedStatesIn(readChart(editing, parsed, true))
  const tableTags = statesIn(editing.chart.root).flatMap(({ tags }) => tags)
  return [
    ...all.flatMap((one) => FINDERS.flatMap((find) => [...find({ ...one, all, tableTags })])),
    ...brokenInXState5(parsed, editing),
  ].sort((a, b) => a.line - b.line)
}
