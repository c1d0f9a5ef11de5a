import type { crapsChart } from '../../../../machines/craps'
import { memoize } from '../../../core/memoize'
import { defineExtras } from '../../game'
import { controls } from '../controls'
import { parseLink, replayQuery } from '../link'
import { reviewCrapsRound } from '../odds'
import CrapsCoach from './CrapsCoach.vue'
import CrapsHelp from './CrapsHelp.vue'
import { describeRound, highlight } from './history'
import { setup } from './setup'

/** `review` is memoized, since the history asks about every kept round after each move. */
export const extras = defineExtras<typeof crapsChart>({
  parseLink,
  replayQuery,
  describeRound,
  highlight,
  controls,
  conceal: (context) => ({ ...context, cup: 'hidden' }),
  help: CrapsHelp,
  coach: CrapsCoach,
  review: memoize(reviewCrapsRound),
  setup,
})
