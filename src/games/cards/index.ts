import { cardsChart } from '../../../machines/cards'
import { defineGame } from '../game'
import { controls, questionFor } from './controls'
import { cards } from './listing'
import { conceal, STARTING_MONEY } from './rules'
import { cardsFormat } from './save'
import CardTable from './ui/CardTable.vue'

/** The three-card game. */
export const game = defineGame({
  ...cards,
  chart: cardsChart,
  view: CardTable,
  controls,
  questionFor,
  conceal,
  save: cardsFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Beat the dealer: more of J, Q and K wins, then the higher last digit of the rest.',
  afresh: 'To start afresh, press New Game between rounds.',
  loadSaveSchema: () => import('./save-schema'),
  loadLinks: () => import('./link'),
  loadHistory: () => import('./ui/history'),
  loadSetup: () => import('./ui/setup'),
  loadHelp: () => import('./ui/CardsHelp.vue'),
  loadCoach: () => import('./ui/coach'),
})
