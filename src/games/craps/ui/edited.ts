import { h, type FunctionalComponent } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { totalOf } from '../../../core/dice'
import { memoize } from '../../../core/memoize'
import type { Analysis } from '../../../explorer/analysis'
import { emittedIn, step } from '../../../explorer/step'
import { reportsIn } from '../../../explorer/supervise'
import type { EditedParts } from '../../game'
import { exploring } from '../exploring'
import type { CrapsRound } from '../rules'
import { reviewCrapsRound, type CrapsSolution } from '../stages'
import CrapsCoach from './CrapsCoach.vue'
import CrapsTable from './CrapsTable.vue'
import { setup } from './setup'

/** A round's line in the history, by its money alone: `Won: 6, 9, 6`. */
function describeRound({ stake, net, rolls, isForfeit }: CrapsRound): string {
  const lost = net > -stake ? 'Part back' : isForfeit ? 'Forfeited' : 'Lost'
  return `${net > 0 ? 'Won' : net === 0 ? 'Push' : lost}: ${rolls.map(totalOf).join(', ')}`
}

/** Whether New Game would lose the whole stake now, with no roll. */
function wouldForfeit(snapshot: AnyMachineSnapshot): boolean {
  try {
    const emitted = emittedIn(step({ snapshot, timers: [] }, { type: 'game.new' }))
    const [report] = emitted.flatMap((event) => reportsIn(exploring, event))
    const hasRolled = emitted.some((event) => 'name' in event && event.name === 'roll')
    return (
      !hasRolled && report?.type === 'round.settled' && report.round.net === -report.round.stake
    )
  } catch {
    return false
  }
}

const Basics: FunctionalComponent = () =>
  h('p', 'A stake leaves your account when it is made, and what you get is all that comes back.')

/** Craps' parts for an edited chart. */
export const edited: EditedParts<CrapsSolution, CrapsRound> = {
  exploring,
  partsFor(analysis: Analysis<CrapsSolution>) {
    const solution = analysis.solution.ok ? analysis.solution.value : undefined
    const { payments = [], payRows = [] } = solution ?? {}
    const cases = payments.flatMap(({ roll, multiple, dice }) =>
      dice ? [[`Roll ${roll}: ${multiple}×`, { dice }]] : [],
    )
    return {
      view: (props, { slots }) =>
        h(CrapsTable, { ...props, edited: { payRows, wouldForfeit } }, slots),
      coach: (props) => h(CrapsCoach, { ...props, solution: analysis.solution }),
      basics: Basics,
      setup: { ...setup, cases: Object.fromEntries(cases) },
      describeRound,
      // The history asks about every kept round after each move.
      loadReviewer: async () =>
        solution?.isReviewable ? memoize((round) => reviewCrapsRound(solution, round)) : undefined,
    }
  },
}
