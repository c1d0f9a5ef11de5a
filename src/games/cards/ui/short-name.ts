import { suitOf, type Card } from '../card'
import { rankText } from '../names'

const SUIT_SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' }

/** A card's suit sign, such as `♠`. The variation selector keeps phones from drawing it as an emoji. */
export function suitSignOf(card: Card): string {
  return `${SUIT_SYMBOLS[suitOf(card)]}\ufe0e`
}

/** A card's rank and suit sign, such as `K♠`. */
export function shortNameOf(card: Card): string {
  return rankText(card) + suitSignOf(card)
}
