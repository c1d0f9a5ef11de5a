import { cards } from './cards/listing'
import { casinoCraps } from './casino-craps/listing'
import { craps } from './craps/listing'
import type { Listing } from './listing'

/** Every game, in the order of the navigation bar. All else finds a game's folder by its id. */
export const GAMES: readonly Listing[] = [cards, craps, casinoCraps]

/** Undefined for an id that no game has. */
export function listingOf(id: string): Listing | undefined {
  return GAMES.find((listing) => listing.id === id)
}
