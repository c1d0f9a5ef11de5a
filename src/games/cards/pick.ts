import { shuffleTop, type Random } from '../../core/random'
import { FULL_DECK, without, type Card } from './card'

/**
 * A link's list with one place changed. A list has no gaps, so any that this would leave are filled at
 * random. A card that is already listed changes places.
 */
export function withCardAt(
  cards: readonly Card[],
  place: number,
  chosen: Card | undefined,
  random: Random,
): Card[] {
  if (!chosen && place >= cards.length - 1) return cards.slice(0, place)
  const [any, ...spare] = shuffleTop(
    without(FULL_DECK, [...cards, ...(chosen ? [chosen] : [])]),
    random,
  )
  const card = chosen ?? any
  const list = [...cards, ...spare].slice(0, Math.max(cards.length, place + 1))
  return list.map(
    (one, index) => (index === place ? card : one === card ? list[place] : one) ?? one,
  )
}
