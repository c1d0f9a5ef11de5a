import { memoize } from '../../../core/memoize'
import { reviewCardsRound } from '../review'

export { parseLink, replayQuery } from '../link'
export { default as coach } from './CardCoach.vue'
export { default as help } from './CardsHelp.vue'
export { describeRound, highlight } from './history'
export { setup } from './setup'

/** The history asks about every kept round after each move, so each is reviewed only once. */
export const review = memoize(reviewCardsRound)
