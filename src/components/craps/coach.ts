import { reviewCrapsRound } from '../../analysis/craps/odds'
import { remembered } from '../../rules/remembered'
import type { CrapsRound } from '../../rules/craps/game'
import type { Coach } from '../../tables/table'
import CrapsCoach from './CrapsCoach.vue'

/** Exact odds for the game in hand. */
export const crapsCoach: Coach<CrapsRound> = {
  panel: CrapsCoach,
  review: remembered(reviewCrapsRound),
}
