import { casinoCrapsChart } from '../../../machines/casino-craps'
import { memoize } from '../../core/memoize'
import { onDemand } from '../../ui/on-demand'
import { defineGame } from '../game'
import { controls, questionFor } from './controls'
import { parseLink } from './link'
import { casinoCraps } from './listing'
import { reviewCasinoRound } from './odds'
import { STARTING_MONEY } from './rules'
import { casinoFormat } from './save'
import CasinoTable from './ui/CasinoTable.vue'
import { fieldWords } from './ui/field-words'
import { chapters, describeRound, highlight } from './ui/history'
import { setup } from './ui/setup'

/** The full casino craps table. */
export const game = defineGame({
  ...casinoCraps,
  chart: casinoCrapsChart,
  view: CasinoTable,
  coach: onDemand('The coach', () => import('./ui/CasinoCoach.vue')),
  controls,
  questionFor,
  fieldWords,
  conceal: (context) => ({ ...context, cup: 'hidden' }),
  loadLinkParser: async () => parseLink,
  chapters,
  highlight,
  help: onDemand('The help', () => import('./ui/CasinoHelp.vue')),
  setup,
  describeRound,
  // The history asks about every kept round after each move.
  loadReviewer: async () => memoize(reviewCasinoRound),
  save: casinoFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Put chips down and roll. A dim spot is closed.',
  afresh: 'To start afresh, press Reset account, under My bets.',
  wide: true,
  loadSaveSchema: () => import('./save-schema'),
})
