import { memoize } from '../../../core/memoize'
import { reviewCasinoRound } from '../odds'

export { parseLink } from '../link'
export { default as coach } from './CasinoCoach.vue'
export { default as help } from './CasinoHelp.vue'
export { describeRound, highlight } from './history'
export { setup } from './setup'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCasinoRound)
