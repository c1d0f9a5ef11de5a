import { buildChart } from '../src/tools/editor/build-chart'
import { readChart, statesOf } from '../src/tools/editor/read-chart'
import { playableChart, reviewChart } from '../src/tools/editor/review'
import { standardText } from '../src/tools/editor/standard-text'
import { findChart } from '../src/tools/statechart/parse-text'

/** A table's own chart, as the editor reads it. */
export const standardConfig = (editing) =>
  readChart(editing, findChart(standardText(editing.chart)))

/** A table's chart as JSON, after a change that is given its states by name, and the chart itself as `top`. */
export function textAfter(editing, change) {
  const top = standardConfig(editing)
  const named = (name) => (name === 'top' ? top : new Map(statesOf(top)).get(name))
  change(new Proxy({}, { get: (_, name) => named(name) }))
  return JSON.stringify(top, null, 2)
}

/** The machine for a chart's text. */
export const chartOf = (editing, text) =>
  buildChart(editing, readChart(editing, findChart(text))).chart

/** The machine for a table's chart after a change. */
export const chartAfter = (editing, change) => chartOf(editing, textAfter(editing, change))

/** What the editor's Check finds after a change. */
export const reviewAfter = (editing, change) => reviewChart(editing, textAfter(editing, change))

/** A changed chart's rules and odds. It throws if the chart cannot be played. */
export function analysisAfter(editing, change) {
  const { value, problem } = playableChart(editing, textAfter(editing, change))
  if (problem) throw new Error(problem)
  return value.analysis
}

/** An inline guard, in the form that JSON can hold. */
export const when = (body) => ({
  type: `if ${body}`,
  params: { code: `({ context, event }) => ${body}` },
})

/** An `assign`, in the form that JSON can hold. A text stands for an expression. */
export const setting = (fields) => ({
  type: 'assign',
  params: Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === 'string' ? { code: `({ context }) => ${value}` } : value,
    ]),
  ),
})

/** A craps branch that pays a multiple of the stake. */
export const paying = (pays) => ({
  target: '#craps.ended.won',
  actions: [{ type: 'payWin', params: { pays } }, 'reportRound'],
})

/** A craps branch that loses the stake. */
export const LOSING = { target: '#craps.losing', actions: ['takeStake', 'reportRound'] }

/** A cards branch that settles the round. */
export const SETTLE = { target: '#cards.settling', actions: ['settle', 'reportRound'] }

/** Gives a chart a field of its own, which starts afresh whenever a state is entered. */
export const withField = (name, value, state) => (states) => {
  states.top.context = { ...states.top.context, [name]: value }
  states[state].entry = [...(states[state].entry ?? []), setting({ [name]: value })]
}

const replacing = (target) => ({
  'card.replace': [{ guard: 'isCardUnreplaced', target, actions: ['replaceCard'] }],
})

/** Edits that a learner thinks of first. */
export const EDITS = {
  oneReplacement: (states) => delete states['replaced-once'].on,
  threeReplacements(states) {
    states['replaced-twice'].on = replacing('replaced-thrice')
    states['in-round'].states['replaced-thrice'] = {}
  },
  ties: (tie) => (states) =>
    (states['in-round'].on['round.result'][0].actions[0] = { type: 'settle', params: { tie } }),
  counter: (most) => (states) => {
    withField('replaced', 0, 'in-round')(states)
    const guard = {
      type: 'and',
      params: { guards: ['isCardUnreplaced', when(`context.replaced < ${most}`)] },
    }
    const actions = ['replaceCard', setting({ replaced: 'context.replaced + 1' })]
    states['in-round'].states = { dealt: { on: { 'card.replace': [{ guard, actions }] } } }
  },
  dealtAgain: (states) => states['replaced-once'].on['card.replace'].push({ target: 'dealt' }),
  lostAfter: (rolls) => (states) =>
    states['later-roll'].always.splice(-1, 0, {
      guard: when(`context.rolls.length >= ${rolls}`),
      ...LOSING,
    }),
  lives: (lives) => (states) => {
    withField('lives', lives, 'first-roll')(states)
    states['later-roll'].always.splice(1, 0, {
      guard: { type: 'and', params: { guards: ['isSeven', when('context.lives > 0')] } },
      target: 'point',
      actions: [setting({ lives: 'context.lives - 1' })],
    })
  },
  doubles: (pays) => (states) =>
    states['later-roll'].always.unshift({
      guard: {
        type: 'and',
        params: { guards: ['isPointMade', when('context.dice[0] === context.dice[1]')] },
      },
      ...paying(pays),
    }),
  cashOut:
    (pays, guard) =>
    ({ point }) =>
      (point.on['game.new'] = [{ guard, ...paying(pays) }]),
  onlySeven: (states) => states['later-roll'].always.splice(2, 1),
  crapsLoses: (states) =>
    states['first-roll'].always.unshift({
      guard: { type: 'isTotal', params: { totals: [2, 3, 12] } },
      target: 'losing',
      actions: ['takeStake', 'reportRound'],
    }),
  pays:
    (pays, ...names) =>
    (states) => {
      for (const { actions = [] } of names.flatMap((name) => states[name].always))
        if (actions[0] === 'payWin') actions[0] = { type: 'payWin', params: { pays } }
    },
}

/** Several edits as one. */
export const all =
  (...changes) =>
  (states) =>
    changes.forEach((change) => change(states))
