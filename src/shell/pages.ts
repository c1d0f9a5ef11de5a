import { GAMES } from '../games'
import type { Listing } from '../games/listing'

/** The one page that is not a table. It also has some of the tables' parameters. */
export const LAB = {
  id: 'lab',
  name: 'Lab',
  parameters: ['game', 'goal', 'rounds', 'runs', 'setup'],
}

/** Every page, in the order of the navigation bar. */
export const PAGES: readonly Pick<Listing, 'id' | 'name' | 'parameters'>[] = [...GAMES, LAB]
