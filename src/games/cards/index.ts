import { cardsChart } from '../../../machines/cards'
import { memoize } from '../../core/memoize'
import { onDemand } from '../../ui/on-demand'
import { defineGame } from '../game'
import { conceal } from './conceal'
import { controls, questionFor } from './controls'
import type { CardsRound } from './deal'
import { cards } from './listing'
import { STARTING_MONEY } from './rules'
import { cardsFormat } from './save'
import CardTable from './ui/CardTable.vue'
import { fieldWords } from './ui/field-words'
import { describeRound, highlight, replayQuery } from './ui/history'
import { setup } from './ui/setup'

/** The three-card game. */
export const game = defineGame({
  ...cards,
  chart: cardsChart,
  view: CardTable,
  coach: onDemand('The coach', () => import('./ui/CardCoach.vue')),
  controls,
  questionFor,
  fieldWords,
  conceal,
  loadLinkParser: async () => (await import('./link')).parseLink,
  replayQuery,
  highlight,
  help: onDemand('The help', () => import('./ui/CardsHelp.vue')),
  setup,
  describeRound,
  // The history asks about every kept round after each move.
  async loadReviewer() {
    const { reviewCardsRound } = await import('./review')
    return memoize((round: CardsRound) => reviewCardsRound(round))
  },
  save: cardsFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'More of J, Q and K wins, then the rest’s last digit.',
  afresh: 'To start afresh, press New Game between rounds.',
  loadSaveSchema: () => import('./save-schema'),
})
