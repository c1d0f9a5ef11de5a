import type { Listing } from '../listing'

/** Casino craps' entry in the list of games. Its ways of playing are strategies, which anyone can write. */
export const casinoCraps: Listing = {
  id: 'casino-craps',
  name: 'Casino craps',
  parameters: [
    'seed',
    'dice',
    'money',
    'bet',
    'odds',
    'field',
    'commission',
    'minimum',
    'watch',
    'strategy',
  ],
  plays: [],
}
