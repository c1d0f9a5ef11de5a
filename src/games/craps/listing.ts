import type { Listing } from '../listing'

/** Simple craps' entry in the list of games. It leaves a player nothing to decide. */
export const craps: Listing<'roll'> = {
  id: 'craps',
  name: 'Craps',
  parameters: ['seed', 'dice', 'money', 'bet'],
  plays: ['roll'],
}
