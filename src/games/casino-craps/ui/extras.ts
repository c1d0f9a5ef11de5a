import type { casinoCrapsChart } from '../../../../machines/casino-craps'
import { memoize } from '../../../core/memoize'
import { defineExtras } from '../../game'
import { controls } from '../controls'
import { parseLink } from '../link'
import { reviewCasinoRound } from '../odds'
import CasinoCoach from './CasinoCoach.vue'
import CasinoHelp from './CasinoHelp.vue'
import { chapters, describeRound, highlight } from './history'
import { setup } from './setup'

/** `review` is memoized, since the history asks about every kept round after each move. */
export const extras = defineExtras<typeof casinoCrapsChart>({
  parseLink,
  describeRound,
  chapters,
  highlight,
  controls,
  conceal: (context) => ({ ...context, cup: 'hidden' }),
  help: CasinoHelp,
  coach: CasinoCoach,
  review: memoize(reviewCasinoRound),
  setup,
})
