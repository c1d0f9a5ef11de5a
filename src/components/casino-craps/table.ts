import { casinoCrapsMachine } from '../../../machines/casino-craps'
import type { CasinoGame, CasinoRound } from '../../rules/casino-craps/game'
import { casinoFormat } from '../../saves/casino-craps'
import type { Table } from '../../tables/table'
import CasinoTable from './CasinoTable.vue'

/** The full casino craps table. */
export const casinoTable: Table<CasinoGame, CasinoRound> = {
  machine: casinoCrapsMachine,
  view: CasinoTable,
  format: casinoFormat,
  tagline: 'Put chips on any open spots, then roll. Press a dashed spot to learn why it is closed.',
  afresh: 'To start afresh, press Reset account while nothing is staked.',
  wide: true,
  loadGuide: async () => (await import('./guide')).casinoGuide,
  loadCoach: async () => (await import('./coach')).casinoCoach,
}
