import { cardsChart } from '../../../machines/cards'
import { defineGame } from '../game'
import { questionFor } from './controls'
import { cards } from './listing'
import { STARTING_MONEY } from './rules'
import { cardsFormat } from './save'
import CardTable from './ui/CardTable.vue'

/** The three-card game. */
export const game = defineGame({
  ...cards,
  chart: cardsChart,
  view: CardTable,
  questionFor,
  save: cardsFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'More of J, Q and K wins, then the rest’s last digit.',
  afresh: 'To start afresh, press New Game between rounds.',
  loadSaveSchema: () => import('./save-schema'),
})
