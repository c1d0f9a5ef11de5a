import { cardsMachine } from '../../../machines/cards'
import type { CardsRound } from '../../rules/cards/deal'
import type { CardGame } from '../../rules/cards/game'
import { cardsFormat } from '../../saves/cards'
import type { Table } from '../../tables/table'
import CardTable from './CardTable.vue'

/** The three-card game. */
export const cardsTable: Table<CardGame, CardsRound> = {
  machine: cardsMachine,
  view: CardTable,
  format: cardsFormat,
  tagline: 'Beat the dealer: more of J, Q and K wins, then the higher last digit of the rest.',
  afresh: 'To start afresh, press New Game between rounds.',
  loadGuide: async () => (await import('./guide')).cardsGuide,
  loadCoach: async () => (await import('./coach')).cardsCoach,
}
