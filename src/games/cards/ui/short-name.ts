import { suitOf, type Card } from '../card'
import { rankText } from './names'

const SUIT_SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' }

/** `K♠`. The variation selector keeps phones from drawing the suit as an emoji. */
export function shortNameOf(card: Card): string {
  return `${rankText(card)}${SUIT_SYMBOLS[suitOf(card)]}\ufe0e`
}
