import { memoize } from '../../../core/memoize'
import { reviewCrapsRound } from '../odds'

export { parseLink, replayQuery } from '../link'
export { default as coach } from './CrapsCoach.vue'
export { default as help } from './CrapsHelp.vue'
export { describeRound, highlight } from './history'
export { setup } from './setup'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCrapsRound)
