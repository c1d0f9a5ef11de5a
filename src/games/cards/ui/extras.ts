import type { cardsChart } from '../../../../machines/cards'
import { memoize } from '../../../core/memoize'
import { defineExtras } from '../../game'
import { conceal, controls } from '../inspect'
import { parseLink, replayQuery } from '../link'
import { reviewCardsRound } from '../review'
import CardCoach from './CardCoach.vue'
import CardsHelp from './CardsHelp.vue'
import { describeRound, highlight } from './history'
import { setup } from './setup'

/** `review` is memoized, since the history asks about every kept round after each move. */
export const extras = defineExtras<typeof cardsChart>({
  parseLink,
  replayQuery,
  describeRound,
  highlight,
  controls,
  conceal,
  help: CardsHelp,
  coach: CardCoach,
  review: memoize(reviewCardsRound),
  setup,
})
