import { casinoCrapsChart } from '../../../machines/casino-craps'
import { defineGame } from '../game'
import { controls, questionFor } from './controls'
import { casinoCraps } from './listing'
import { STARTING_MONEY } from './rules'
import { casinoFormat } from './save'
import CasinoTable from './ui/CasinoTable.vue'

/** The full casino craps table. */
export const game = defineGame({
  ...casinoCraps,
  chart: casinoCrapsChart,
  view: CasinoTable,
  controls,
  questionFor,
  conceal: (context) => ({ ...context, cup: 'hidden' }),
  save: casinoFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Put chips on any open spots, then roll. Press a dashed spot to learn why it is closed.',
  afresh: 'To start afresh, press Reset account while nothing is staked.',
  wide: true,
  loadSaveSchema: () => import('./save-schema'),
  loadLinks: () => import('./link'),
  loadHistory: () => import('./ui/history'),
  loadSetup: () => import('./ui/setup'),
  loadHelp: () => import('./ui/CasinoHelp.vue'),
  loadCoach: () => import('./ui/coach'),
})
