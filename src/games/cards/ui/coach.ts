import { memoize } from '../../../core/memoize'
import { reviewCardsRound } from '../review'

export { default as panel } from './CardCoach.vue'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCardsRound)
