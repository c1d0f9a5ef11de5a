import { cards } from './cards/listing'
import { casinoCraps } from './casino-craps/listing'
import { craps } from './craps/listing'
import type { Listing } from './listing'

/** Every game, in the order of the navigation bar. All else finds a game's folder by its id. */
export const GAMES: readonly Listing[] = [cards, craps, casinoCraps]

/** The listing of the game with this id, or undefined if there is none. */
export function listingOf(id: string): Listing | undefined {
  return GAMES.find((listing) => listing.id === id)
}
