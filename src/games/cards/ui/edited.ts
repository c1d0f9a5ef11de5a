import { h } from 'vue'
import { memoize } from '../../../core/memoize'
import type { EditedParts } from '../../game'
import { cardsNeeded, type CardsRound } from '../deal'
import { exploring } from '../exploring'
import type { CardsSolution } from '../read-plans'
import { reviewCardsRound } from '../review'
import CardCoach from './CardCoach.vue'
import CardScoring from './CardScoring.vue'
import { describeRound } from './history'
import { setup } from './setup'

/** The card game's parts for an edited chart. */
export const edited: EditedParts<CardsSolution, CardsRound> = {
  exploring,
  partsFor({ solution, fixedParams }) {
    const plan = solution.ok ? solution.value.reviewPlan : undefined
    const fewest = cardsNeeded(fixedParams.deal?.replacements as number | undefined)
    // Only the hands that are named for a rule come out the same on any chart.
    const cases = Object.entries(setup.cases).filter(([name]) => /rule \d/.test(name))
    return {
      coach: (props) => h(CardCoach, { ...props, solution, fewest }),
      basics: () => h(CardScoring, { fewest, tie: 'The table above says who takes a tie.' }),
      setup: { ...setup, cases: Object.fromEntries(cases) },
      describeRound,
      // The history asks about every kept round after each move.
      loadReviewer: async () => plan && memoize((round) => reviewCardsRound(round, plan)),
    }
  },
}
