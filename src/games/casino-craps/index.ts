import { casinoCrapsChart } from '../../../machines/casino-craps'
import { defineGame } from '../game'
import { questionFor } from './controls'
import { casinoCraps } from './listing'
import { STARTING_MONEY } from './rules'
import { casinoFormat } from './save'
import CasinoTable from './ui/CasinoTable.vue'

/** The full casino craps table. */
export const game = defineGame({
  ...casinoCraps,
  chart: casinoCrapsChart,
  view: CasinoTable,
  questionFor,
  save: casinoFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Put chips down and roll. A dim spot is closed.',
  afresh: 'To start afresh, press Reset account, under My bets.',
  wide: true,
  loadSaveSchema: () => import('./save-schema'),
})
