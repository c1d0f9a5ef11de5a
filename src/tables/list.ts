import { cardsTable } from '../components/cards/table'
import type { TableListing } from './table'

/** Every table, in the order of the navigation bar. */
export const TABLES: readonly TableListing[] = [
  {
    id: 'cards',
    name: 'Cards',
    parameters: ['seed', 'cards', 'seen', 'deck', 'money'],
    // The default page comes with the app: one request, and about 2 kB less than as a chunk.
    load: async () => cardsTable,
  },
  {
    id: 'craps',
    name: 'Craps',
    parameters: ['seed', 'dice', 'money'],
    load: async () => (await import('../components/craps/table')).crapsTable,
  },
  {
    id: 'casino-craps',
    name: 'Casino craps',
    parameters: ['seed', 'dice', 'money'],
    load: async () => (await import('../components/casino-craps/table')).casinoTable,
  },
]
