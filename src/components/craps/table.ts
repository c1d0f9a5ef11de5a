import { crapsMachine } from '../../../machines/craps'
import type { CrapsGame, CrapsRound } from '../../rules/craps/game'
import { crapsFormat } from '../../saves/craps'
import type { Table } from '../../tables/table'
import CrapsTable from './CrapsTable.vue'

/** Simplified craps, with one bet. */
export const crapsTable: Table<CrapsGame, CrapsRound> = {
  machine: crapsMachine,
  view: CrapsTable,
  format: crapsFormat,
  tagline: 'Roll a 7 or 11 at once, or make your Point before either comes.',
  afresh: 'To start afresh, press Reset account between games.',
  loadGuide: async () => (await import('./guide')).crapsGuide,
  loadCoach: async () => (await import('./coach')).crapsCoach,
}
