import { crapsChart } from '../../../machines/craps'
import { defineGame } from '../game'
import { questionFor } from './controls'
import { craps } from './listing'
import { STARTING_MONEY } from './rules'
import { crapsFormat } from './save'
import CrapsTable from './ui/CrapsTable.vue'

/** Simplified craps, with one bet. */
export const game = defineGame({
  ...craps,
  chart: crapsChart,
  view: CrapsTable,
  questionFor,
  save: crapsFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Roll a 7 or 11 at once, or your Point before either.',
  afresh: 'To start afresh, press Reset account between games.',
  loadSaveSchema: () => import('./save-schema'),
})
