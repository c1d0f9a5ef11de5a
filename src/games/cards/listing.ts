import type { Listing } from '../listing'

/** A way for the lab to play cards: never replacing, by rule of thumb, or with best play. */
export type CardsPlay = 'never' | 'thumb' | 'best'

/** The card game's entry in the list of games. */
export const cards: Listing<CardsPlay> = {
  id: 'cards',
  name: 'Cards',
  parameters: ['seed', 'cards', 'seen', 'deck', 'money', 'bet'],
  plays: ['never', 'thumb', 'best'],
  hasDeck: true,
}
