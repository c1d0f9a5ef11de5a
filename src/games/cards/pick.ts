import { DEMO_GENERATOR, randomFrom, shuffleTop } from '../../core/random'
import { FULL_DECK, without, type Card } from './card'

/**
 * A link's list with one place changed. A list has no gaps, so a place past its end fills those
 * before it, and no card at all ends it there. A card that is already listed changes places.
 */
export function withCardAt(cards: readonly Card[], place: number, card: Card | undefined): Card[] {
  if (!card) return cards.slice(0, place)
  const spare = shuffleTop(without(FULL_DECK, [...cards, card]), randomFrom(DEMO_GENERATOR))
  const list = [...cards, ...spare].slice(0, Math.max(cards.length, place + 1))
  return list.map((one, index) =>
    index === place ? card : one === card ? (list[place] ?? one) : one,
  )
}
