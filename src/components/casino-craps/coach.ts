import { reviewCasinoRound } from '../../analysis/casino-craps/edges'
import { remembered } from '../../rules/remembered'
import type { CasinoRound } from '../../rules/casino-craps/game'
import type { Coach } from '../../tables/table'
import CasinoCoach from './CasinoCoach.vue'

/** Exact edges, and what the next roll would do. */
export const casinoCoach: Coach<CasinoRound> = {
  panel: CasinoCoach,
  review: remembered(reviewCasinoRound),
}
