import { buildChart } from '../src/tools/editor/build-chart'
import { answerTo, reviewChart } from '../src/tools/editor/review'

/** A table's chart as JSON, after a change that is given its states by name. */
export function textAfter(editing, change) {
  const answer = (state) => change(new Proxy({}, { get: (_, name) => state(name) }))
  return JSON.stringify(answerTo(editing, { answer }), null, 2)
}

/** The same, as a machine. */
export const chartAfter = (editing, change) =>
  buildChart(editing, JSON.parse(textAfter(editing, change)))

/** The same, as the editor's Check finds it. */
export const reviewAfter = (editing, change) => reviewChart(editing, textAfter(editing, change))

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
