import { asTyped, inDollars, listOf, type FieldWords } from '../../../core/field-words'
import type { Card } from '../card'
import type { Replacement } from '../deal'
import { shortNameOf } from './short-name'

/** `conceal` puts words in the place of cards that are hidden. */
function cardsText(cards: readonly Card[] | string): string {
  return typeof cards === 'string' ? cards : cards.map(shortNameOf).join(' ')
}

/** Dollars for cents, and `K♠` for `KS`. */
export const fieldWords: FieldWords = {
  ...inDollars('money', 'stake', 'most'),
  betText: asTyped,
  text: asTyped,
  opening: cardsText,
  dealer: cardsText,
  deck: cardsText,
  stacks: listOf(cardsText, '; '),
  moves: listOf(({ position, card }: Replacement) => `${shortNameOf(card)} for card ${position}`),
}
