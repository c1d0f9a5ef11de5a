import { memoize } from '../../../core/memoize'
import { reviewCrapsRound } from '../odds'

export { default as panel } from './CrapsCoach.vue'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCrapsRound)
