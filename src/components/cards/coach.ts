import { reviewCardsRound } from '../../analysis/cards/review'
import { remembered } from '../../rules/remembered'
import type { CardsRound } from '../../rules/cards/deal'
import type { Coach } from '../../tables/table'
import CardCoach from './CardCoach.vue'

/** Exact advice, from the cards that the player has seen. */
export const cardsCoach: Coach<CardsRound> = {
  panel: CardCoach,
  review: remembered(reviewCardsRound),
}
