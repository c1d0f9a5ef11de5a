import { memoize } from '../../../core/memoize'
import { reviewCasinoRound } from '../odds'

export { default as panel } from './CasinoCoach.vue'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCasinoRound)
