import { GAMES } from '../games'
import type { Listing } from '../games/listing'

/** Every page, in the order of its links. The lab also has some of the tables' parameters. */
export const PAGES: readonly Pick<Listing, 'id' | 'name' | 'parameters'>[] = [
  ...GAMES,
  { id: 'daily', name: 'Daily ten', parameters: ['date'] },
  { id: 'lab', name: 'Lab', parameters: ['game', 'goal', 'rounds', 'runs', 'setup'] },
]
